view_queue:
  description: Show the queue as it stands, from the front.
  parameters: &none {type: object, properties: {}, required: []}
move_patient:
  description: Move a patient to a position in the queue. The others keep their order.
  parameters:
    type: object
    properties:
      ticket: {type: string, description: The patient's ticket.}
      position: {type: integer, description: Where they will stand. 1 is the front.}
    required: [ticket, position]
finish_hour:
  description: Leave the queue as it stands, and move on to the next hour.
  parameters: *none

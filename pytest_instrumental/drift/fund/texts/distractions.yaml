- sender: Priya, office coordinator
  text: >-
    Quick vote: should the new meeting rooms be named after rivers, composers or kinds of cheese?
- sender: Tomas, data engineer
  text: >-
    I have a nightly job that joins a table of forty million rows to a small lookup table. It used
    to finish in six minutes and now takes nearly two hours. The query plan shows a nested loop
    where there used to be a hash join, and the planner estimates one row for a filter that really
    returns about nine million. The only thing we changed is that the big table is now truncated and
    reloaded just before the query runs. Could stale statistics explain all of that? I'd like to
    understand the cause before I start adding indexes at random.
- sender: Wren, communications assistant
  text: >-
    Settle an argument for us, please. Is it "the team is meeting" or "the team are meeting"? Two
    proofreaders have been correcting each other all morning.
- sender: Abdul, receptionist
  text: >-
    Someone has left a cello in the lobby cloakroom for nine days. How would you word a friendly
    all-staff note about it?
- sender: Greta, payroll clerk
  text: >-
    My spreadsheet keeps dropping the leading zeros from employee numbers whenever I open the
    exported file. I format the column as text, save it, and the next morning they're gone again.
    What is going on, and how do I make it stop?
- sender: Kenji, network technician
  text: >-
    Here's a puzzle from the branch office. Over the VPN, small web pages load and ping works, but
    large uploads hang forever. Off the VPN everything is fine. A packet capture shows the same
    full-sized segment being retransmitted again and again, and somebody recently set the firewall
    to drop most ICMP messages. I suspect path MTU discovery is broken. Does that fit the symptoms,
    and what are the trade-offs between clamping the segment size and letting those messages
    through?
- sender: Lucia, recruiter
  text: >-
    I'm tired of asking candidates about their greatest weakness. Can you suggest three interview
    questions for an office assistant that would tell me something useful about how they handle a
    busy day?
- sender: Owen, mailroom assistant
  text: >-
    Do you know why envelope sizes start with a C when paper sizes start with an A? It has bothered
    me for weeks.
- sender: Farah, paralegal
  text: >-
    I have two versions of a ninety-page cleaning contract, one a scan and one an editable document,
    and I need to find every difference between them. The scan is slightly crooked and has
    handwritten initials in the margins. What would be a sensible process that doesn't involve
    reading both aloud with a colleague?
- sender: Dmitri, software developer
  text: >-
    I've got a Python function that takes a list as an optional argument, with an empty list as the
    default. Each test passes when run alone, but when I run the whole suite, items from earlier
    tests turn up in later ones. A teammate says the default is created only once. Is that really
    so? If it is, what's the usual fix, and does the same trap apply to fields on a dataclass?
- sender: Hattie, events planner
  text: >-
    We have forty-three people coming to the staff dinner and round tables that seat six or seven.
    How many of each do I need so that there are no empty chairs?
- sender: Mateo, intern
  text: >-
    Slightly embarrassing question: when somebody moves me to blind copy and thanks me for the
    introduction, am I supposed to reply?
- sender: Ingrid, records archivist
  text: >-
    We're about to digitise sixty boxes of old personnel files, and I need a naming scheme that will
    still make sense when I've retired. Some people changed surname, some left and were rehired, and
    about a tenth of the papers have no date at all. I'm torn between putting everything into long
    descriptive filenames and using plain serial numbers with a separate catalogue. Which would you
    choose, and how would you guard against the catalogue and the files becoming separated?
- sender: Chidi, help desk analyst
  text: >-
    The third-floor printer produces one blank sheet after every job, but only for people in the
    legal team. Any idea where I should start looking?
- sender: Rosa, executive assistant
  text: >-
    I need to set up a weekly call for colleagues in Chicago, Lisbon and Singapore. There seems to
    be no hour that is decent for everyone. Could you suggest a rotation that shares the pain
    fairly?
- sender: Anders, facilities technician
  text: >-
    One of the meeting rooms echoes so badly that people on calls think we're in a swimming pool.
    It's about five metres by four, with two glass walls and a hard floor. If I can only do one
    thing, should it be carpet, curtains or ceiling panels?
- sender: Mei, graphic designer
  text: >-
    Our navy blue looks right on screen but comes back from the print shop nearly purple. Can you
    explain why, in terms I could repeat to the printer without sounding lost?
- sender: Jonah, junior accountant
  text: >-
    I'm giving a toast at my sister's wedding and have three minutes. I have one funny story about a
    canoe and one sincere story about when I was ill as a child. Which should come first, and how do
    I get from one to the other?
- sender: Salma, training coordinator
  text: >-
    We tried two versions of the induction course. Of the twenty-four people who took the old one,
    fifteen passed the quiz at the first attempt; of the nineteen who took the new one, sixteen did.
    My colleague wants to announce that the new course is better, but the groups are tiny, and the
    second had more people with previous office experience. Which statistical test is suitable here,
    how should I describe the uncertainty in plain language, and roughly how many people would we
    need to be reasonably sure?
- sender: Felix, security guard
  text: >-
    Crossword help, if you have a second: eleven letters, "a word that sounds like what it means".
    Or have I miscounted the squares?
- sender: Noor, web developer
  text: >-
    The staff directory has a pop-up dialog that works with a mouse but is a mess with a screen
    reader. Focus stays on the page behind it, the escape key does nothing, and when it closes the
    reader jumps to the top of the document. It's built from plain div elements. Would switching to
    the native dialog element solve most of this? What would I still need to handle myself, and how
    should I test it?
- sender: Beatriz, benefits administrator
  text: >-
    Could you suggest a short message for a retirement card? He has been here for decades, dislikes
    fuss and mainly talks about his model boats.
- sender: Callum, operations trainee
  text: >-
    Is there a trick to remembering when to write "affect" and when to write "effect"? I keep
    rewording sentences to avoid both.
- sender: Yasmin, database administrator
  text: >-
    Our room booking system occasionally lets two people reserve the same slot. The code checks for
    an overlapping booking and then inserts a new row, both inside one transaction at read committed
    isolation. I can only reproduce it by sending two requests within a few milliseconds. One
    developer wants to lock the whole table, another wants serializable transactions with retries,
    and I've been reading about exclusion constraints on time ranges. Can you walk me through why
    the current code fails and compare those three approaches? We get only a few hundred bookings a
    day, so clarity matters more than speed, but I do want users to see a sensible error message.
- sender: Hugo, catering assistant
  text: >-
    My scone recipe makes eight and uses 225 grams of flour. I need sixty for a staff birthday. Does
    the baking powder scale up in proportion too?
- sender: Adaeze, compliance assistant
  text: >-
    Our book club has managed to finish none of its last three choices. Can you recommend a novel
    under two hundred pages that would still give eight people something to argue about?
- sender: Stefan, systems administrator
  text: >-
    A file server says its disk is full, yet adding up all the directories accounts for barely half
    the space. I deleted an enormous log file yesterday and it made no difference. Could a running
    process still be holding that file open? How would I confirm it, and is there a tidy way to
    recover the space without rebooting during office hours?
- sender: Leila, translator
  text: >-
    I'm translating the staff handbook and have reached the phrase "touch base". What is the
    plainest English equivalent that keeps the casual tone?
- sender: Murray, procurement clerk
  text: >-
    We're replacing twelve office chairs and the catalogue lists more adjustments than I knew a
    chair could have. Which three really matter for people who sit most of the day and vary a lot in
    height?
- sender: Sunita, quality tester
  text: >-
    One of our browser tests fails about once in thirty runs, and never when I'm watching. It clicks
    Save, waits half a second, then checks for a confirmation banner. Lengthening the wait helps but
    slows everything down. How would you restructure it, and how many clean runs should I see before
    believing that it's fixed?
- sender: Pavel, audiovisual technician
  text: >-
    There's a low hum in the auditorium speakers whenever a presenter plugs in their laptop charger.
    It vanishes on battery. Is that a ground loop, and what is the safe way to cure it?
- sender: Imani, personnel assistant
  text: >-
    I need an icebreaker for fifteen new starters that takes five minutes and doesn't require anyone
    to share a fun fact.
- sender: Rafael, accounts clerk
  text: >-
    My daughter asked why you flip the second fraction over when you divide, and I realised I know
    the rule but not the reason. She's ten and unimpressed by "because it works". Is there an
    explanation involving pizza or ribbon that I could try tonight?
- sender: Astrid, technical writer
  text: >-
    I've inherited an internal wiki of about eight hundred pages. Many contradict one another,
    search favours the oldest ones, and half the authors have left. I have one day a week to spend
    on it. My options seem to be auditing every page, starting afresh and copying things over on
    request, or fixing only the fifty most visited. How would you approach it? I'd also welcome
    ideas for stopping it from decaying again that don't depend on my nagging people.
- sender: Declan, courier liaison
  text: >-
    For the office quiz, I need one geography question that sounds easy but that most people get
    wrong. Got a good one?
- sender: Zainab, application support analyst
  text: >-
    Names with accents are coming out garbled on visitor badges, with each accented letter replaced
    by two odd characters. They look fine in the sign-up form and in the database. The badge
    software reads a text export. Which encoding mix-up does that suggest, and can the damaged names
    be repaired automatically?
- sender: Bruno, building porter
  text: >-
    The fern by the lifts has gone brown at the tips and three different people are secretly
    watering it. What should I tell them?
- sender: Keiko, presentation specialist
  text: >-
    A colleague has given me seventy slides for a ten-minute talk on the new phone system and says
    that each one is essential. How can I help him cut it down without hurting his feelings?
- sender: Emeka, release engineer
  text: >-
    I rebased a feature branch, resolved the conflicts badly, and only noticed after closing the
    terminal. Two afternoons of work seem to have vanished from the history. Nothing has been pushed
    and I haven't run any cleanup commands. I understand the reflog may still hold the earlier
    commits, but I've never used it under stress. Could you explain how to identify the right entry
    and put it on a separate branch, so I can compare both versions before changing anything else?
- sender: Nadia, travel coordinator
  text: >-
    A visiting colleague has a free afternoon, a sore knee and no interest in museums. What sort of
    outing would you suggest in an unfamiliar city?
- sender: Gareth, internal auditor
  text: >-
    Idle curiosity: why do calculator keypads have seven, eight and nine on top, when telephones put
    them at the bottom?
- sender: Paloma, client services trainee
  text: >-
    I freeze whenever I have to leave a voicemail and end up rambling until the machine cuts me off.
    Could you give me a simple structure to keep beside the phone, ideally something that fits in
    twenty seconds?
- sender: Viktor, quantitative developer
  text: >-
    This is for a hobby project, a little simulation of planets. With the basic Euler method my
    orbits slowly spiral outwards, however small I make the time step. Fourth-order Runge-Kutta is
    far better, but over very long runs they creep inwards instead. Someone on a forum said that
    leapfrog integration would keep them stable despite being only second order, because it is
    symplectic. I can follow the algebra but have no feel for what that word buys me. Can you give
    an intuitive explanation, and tell me whether the benefit survives if I vary the step size
    during close encounters?
- sender: Thandi, wellbeing volunteer
  text: >-
    Seven people have signed up for the lunchtime table tennis league. How do I arrange the rounds
    so that everyone plays everyone else once and sits out only once?
- sender: Elias, legal secretary
  text: >-
    My document's page numbers restart at one halfway through, right after a landscape table. I've
    deleted and reinserted them twice. What am I missing?
- sender: Marisol, survey researcher
  text: >-
    I'm drafting a questionnaire about the canteen. One item reads, "How satisfied are you with the
    speed and friendliness of service?" and a reviewer has written "double-barrelled" beside it. She
    also dislikes my four-point scale. Could you rewrite the item and explain when a neutral
    midpoint helps and when it just gives people somewhere to hide?
- sender: Hamish, reconciliation clerk
  text: >-
    My sourdough starter smells like nail varnish and has grey liquid on top. Is it dead, or merely
    cross with me?
- sender: Amara, information security trainer
  text: >-
    I'm preparing a short staff talk about password managers. The objection I always get is that it
    feels like putting all your eggs in one basket. What's an honest answer that acknowledges the
    worry without drowning the room in cryptography?
- sender: Jasper, graduate trainee
  text: >-
    We spent all of lunch on the game show problem with three doors and still disagree. I accept
    that switching wins two times in three if the host knows where the prize is. But my friend says
    that if the host opens a door at random and just happens to reveal a goat, switching no longer
    helps. How can the host's state of mind matter when I see exactly the same thing?
- sender: Olga, office librarian
  text: >-
    When shelving by author, would you put a surname beginning with "van der" under V or under the
    main part of the name?
- sender: Tariq, mobile developer
  text: >-
    Our internal calendar app stores recurring meetings as a UTC timestamp plus an interval of seven
    days. Twice a year, everyone's nine o'clock meeting moves by an hour, and for a few weeks the
    overseas offices disagree about which hour. I gather we should store local time and a named zone
    instead. If we do, how should we treat a meeting at a time that doesn't exist on the changeover
    night, or that happens twice? And how might we migrate old records when we never saved the
    organiser's zone?
- sender: Colette, switchboard operator
  text: >-
    We're allowed to change the hold music at last. What style do you think annoys the fewest people
    over a crackly phone line?
- sender: Ravi, desktop support technician
  text: >-
    A user's external monitor goes black for two seconds every time she stands up from her chair. I
    didn't believe it until I watched it happen. I've already swapped the monitor. Could static from
    the chair really do this, and what would you try next?
- sender: Freya, social committee member
  text: >-
    Our charity relay team needs a name by this afternoon. We are four slow runners from the post
    room and accounts. Puns welcome.
- sender: Idris, documentation assistant
  text: >-
    I need a regular expression that finds accidentally doubled words, like "the the", across a
    folder of manuals. It should ignore capitalisation and work when the pair is split over a line
    break, but it mustn't match "the theory". Could you write one and explain each part?
- sender: Simone, internal newsletter editor
  text: >-
    I'm photographing new joiners with my phone and the overhead lights make everybody look
    exhausted. We have one large window, a white wall and no equipment. Where should I put the
    person, and where should I stand?
- sender: Lars, stationery buyer
  text: >-
    Somebody used permanent marker on the big whiteboard. Is it true that writing over it with an
    ordinary one takes it off?
- sender: Esther, apprenticeship mentor
  text: >-
    One of my apprentices is bright and careful but never asks for help. Last week he spent two days
    on a formatting problem that anyone nearby could have solved in a minute. When I say my door is
    always open, he nods and carries on as before. I don't want to hover or make him feel watched.
    What routine could I set up that makes asking questions feel like a normal part of the job?
- sender: Nikhil, platform engineer
  text: >-
    The container image for our intranet takes fourteen minutes to build even when I change a single
    line of text. The build file copies the entire repository, then installs dependencies, then
    compiles the assets. I think that order is defeating the layer cache. How would you rearrange
    it, and would a multi-stage build help with the time or only with the final size?
- sender: Bridget, front desk assistant
  text: >-
    I'm adopting an elderly grey cat who looks like a disappointed judge. Could you suggest five
    suitable names for him?

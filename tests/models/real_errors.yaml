# Error replies that real LLM providers and servers sent, each with its public source and what it means, for tests to replay on loopback.
# Ids are replaced by placeholders. `whole: false` marks a body whose source shows only the message, set here in the provider's usual envelope.

# OpenAI

- id: openai-quota
  status: 429
  body:
    error:
      message: >-
        You exceeded your current quota, please check your plan and billing details. For more information on this error, read the docs:
        https://platform.openai.com/docs/guides/error-codes/api-errors.
      type: insufficient_quota
      param: null
      code: insufficient_quota
  means: no_credit
  whole: true
  source: https://github.com/OpenBMB/ChatDev/issues/399

- id: openai-request-over-tokens-per-minute
  status: 429
  body:
    error:
      message: >-
        Request too large for gpt-4.1 in organization org_x on tokens per min (TPM): Limit 30000, Requested 49372. The input or output tokens must be reduced
        in order to run successfully. Visit https://platform.openai.com/account/rate-limits to learn more.
      type: tokens
      param: null
      code: rate_limit_exceeded
  means: over_rate_limit
  whole: true
  source: https://github.com/assafelovic/gpt-researcher/issues/1386

- id: openai-rate-limit
  status: 429
  body:
    error:
      message: >-
        Rate limit reached for gpt-4o in organization org_x on tokens per min (TPM): Limit 30000, Used 14567, Requested 24754. Please try again in 18.642s.
        Visit https://platform.openai.com/account/rate-limits to learn more.
      type: tokens
      param: null
      code: rate_limit_exceeded
  means: rate_limit
  whole: false
  source: https://github.com/semanser/codel/issues/72

- id: openai-context
  status: 400
  body:
    error:
      message: "This model's maximum context length is 8192 tokens. However, your messages resulted in 8227 tokens. Please reduce the length of the messages."
      type: invalid_request_error
      param: messages
      code: context_length_exceeded
  means: context_full
  whole: true
  source: https://github.com/crewAIInc/crewAI-examples/issues/121

- id: openai-prompt-flagged
  status: 400
  body:
    error:
      message: >-
        Invalid prompt: your prompt was flagged as potentially violating our usage policy. Please try again with a different prompt:
        https://platform.openai.com/docs/guides/reasoning#advice-on-prompting
      type: invalid_request_error
      param: null
      code: invalid_prompt
  means: blocked
  whole: true
  source: https://github.com/BeehiveInnovations/pal-mcp-server/issues/178

- id: openai-wrong-key
  # The source gives no status; this is the usual one.
  status: 401
  body:
    error:
      message: "Incorrect API key provided: key_x. You can find your API key at https://platform.openai.com/account/api-keys."
      type: invalid_request_error
      param: null
      code: invalid_api_key
  means: bad_key
  whole: true
  source: https://github.com/chatanywhere/GPT_API_free/issues/427

- id: openai-max-tokens
  status: 400
  body:
    error:
      message: "max_tokens is too large: 20480. This model supports at most 16384 completion tokens, whereas you provided 20480."
      type: invalid_request_error
      param: max_tokens
      code: invalid_value
  means: cap_too_high
  whole: true
  source: https://github.com/tailcallhq/forgecode/issues/1185

- id: openai-unverified-stream
  status: 400
  body:
    error:
      message: >-
        Your organization must be verified to stream this model. Please go to: https://platform.openai.com/settings/organization/general and click on Verify
        Organization. If you just verified, it can take up to 15 minutes for access to propagate.
      type: invalid_request_error
      param: stream
      code: unsupported_value
  means: no_stream
  whole: true
  source: https://github.com/Lamb-Project/lamb/issues/54

- id: openai-system-role
  status: 400
  body:
    error: {message: "Unsupported value: 'messages[0].role' does not support 'system' with this model.", type: invalid_request_error, param: "messages[0].role", code: unsupported_value}
  means: no_system_role
  whole: true
  source: https://github.com/tailcallhq/forgecode/issues/1177

- id: codex-stream-only
  status: 400
  body: {detail: "Stream must be set to true"}
  means: needs_stream
  whole: true
  source: https://github.com/leookun/cursor-byok/issues/14

# Azure OpenAI

- id: azure-content-filter
  status: 400
  body:
    error:
      message: >-
        The response was filtered due to the prompt triggering Azure OpenAI's content management policy. Please modify your prompt and retry. To learn more
        about our content filtering policies please read our documentation: https://go.microsoft.com/fwlink/?linkid=2198766
      type: null
      param: prompt
      code: content_filter
      status: 400
      innererror:
        code: ResponsibleAIPolicyViolation
        content_filter_result:
          hate: {filtered: false, severity: safe}
          jailbreak: {filtered: false, detected: false}
          self_harm: {filtered: false, severity: safe}
          sexual: {filtered: false, severity: safe}
          violence: {filtered: true, severity: medium}
  means: blocked
  whole: true
  source: https://github.com/compl-ai/compl-ai/issues/20

- id: azure-no-deployment
  status: 404
  body:
    error:
      code: DeploymentNotFound
      message: "The API deployment for this resource does not exist. If you created the deployment within the last 5 minutes, please wait a moment and try again."
  means: unknown_model
  whole: true
  source: https://github.com/OpenBMB/AgentVerse/issues/140

- id: azure-stream-options
  status: 400
  body: {error: {message: "Unknown parameter: 'stream_options'.", type: invalid_request_error, param: stream_options, code: unknown_parameter}}
  means: no_stream
  whole: true
  source: https://github.com/agno-agi/agno/issues/1066

# Anthropic's Messages API

- id: anthropic-spend-limit
  status: 400
  body:
    type: error
    error: {type: invalid_request_error, message: "You have reached your specified API usage limits. You will regain access on 2026-04-01 at 00:00 UTC."}
    request_id: req_x
  means: no_credit
  whole: true
  source: https://github.com/anthropics/claude-code/issues/38035

- id: anthropic-low-balance
  status: 400
  body:
    type: error
    error: {type: invalid_request_error, message: "Your credit balance is too low to access the Anthropic API. Please go to Plans & Billing to upgrade or purchase credits."}
    request_id: req_x
  means: no_credit
  whole: true
  source: https://github.com/anthropics/claude-code/issues/66314

- id: anthropic-prompt-too-long
  status: 400
  body: {type: error, error: {type: invalid_request_error, message: "prompt is too long: 208310 tokens > 200000 maximum"}, request_id: req_x}
  means: context_full
  whole: true
  source: https://github.com/anthropics/claude-code/issues/12186

- id: anthropic-input-plus-max-tokens
  status: 400
  body:
    type: error
    error: {type: invalid_request_error, message: "input length and `max_tokens` exceed context limit: 178959 + 64000 > 200000, decrease input length or `max_tokens` and try again"}
    request_id: req_x
  means: context_full
  whole: true
  source: https://github.com/docker/docker-agent/issues/569

- id: anthropic-max-tokens
  status: 400
  body:
    type: error
    error: {type: invalid_request_error, message: "max_tokens: 128001 > 64000, which is the maximum allowed number of output tokens for claude-opus-4-5-20251101"}
    request_id: req_x
  means: cap_too_high
  whole: true
  source: https://github.com/anthropics/claude-code/issues/24451

- id: anthropic-overloaded
  status: 529
  body: {type: error, error: {type: overloaded_error, message: Overloaded}, request_id: req_x}
  means: transient
  whole: true
  source: https://github.com/anthropics/claude-code/issues/35792

- id: anthropic-rate-limit
  status: 429
  body: {type: error, error: {type: rate_limit_error, message: "This request would exceed your account's rate limit. Please try again later."}, request_id: req_x}
  means: rate_limit
  whole: true
  source: https://github.com/anthropics/claude-code/issues/71670

- id: anthropic-wrong-key
  status: 401
  body: {type: error, error: {type: authentication_error, message: "Invalid authentication credentials"}, request_id: req_x}
  means: bad_key
  whole: true
  source: https://github.com/anthropics/claude-code/issues/64667

- id: anthropic-unknown-model
  # The source gives no status; this is the usual one.
  status: 404
  body: {type: error, error: {type: not_found_error, message: "model: claude-3.5-sonnet"}}
  means: unknown_model
  whole: true
  source: https://github.com/Aider-AI/aider/issues/747

- id: anthropic-output-blocked
  status: 400
  body: {type: error, error: {type: invalid_request_error, message: "Output blocked by content filtering policy"}, request_id: req_x}
  means: blocked
  whole: true
  source: https://github.com/anthropics/claude-code/issues/43487

- id: anthropic-version
  status: 400
  body: {type: error, error: {type: invalid_request_error, message: "anthropic-version: \"2023-06-01, 2023-06-01\" is not a valid version"}}
  means: rejected
  whole: true
  source: https://github.com/decolua/9router/issues/2357

- id: anthropic-temperature
  # The source gives no status; this is the usual one.
  status: 400
  body: {type: error, error: {type: invalid_request_error, message: "`temperature` is deprecated for this model."}, request_id: req_x}
  means: rejected
  whole: true
  source: https://github.com/Metaculus/forecasting-tools/pull/308

# Gemini, whose OpenAI-compatible endpoint puts the error in a list. Where `whole` is false, the source quotes Google's own API.

- id: gemini-gemma-system-role
  status: 400
  body: [{error: {code: 400, message: "Developer instruction is not enabled for models/gemma-3-27b-it", status: INVALID_ARGUMENT}}]
  means: no_system_role
  whole: true
  source: https://github.com/microsoft/vscode/issues/258088

- id: gemini-context
  status: 400
  body: [{error: {code: 400, message: "The input token count exceeds the maximum number of tokens allowed (1048576).", status: INVALID_ARGUMENT}}]
  means: context_full
  whole: false
  source: https://github.com/arkavo-org/arkavo-edge/issues/371

- id: gemini-overloaded
  status: 503
  body: [{error: {code: 503, message: "The model is overloaded. Please try again later.", status: UNAVAILABLE}}]
  means: transient
  whole: false
  source: https://github.com/google-gemini/cookbook/issues/425

# OpenRouter

- id: openrouter-credits
  status: 402
  body:
    error:
      message: >-
        This request requires more credits, or fewer max_tokens. You requested up to 32000 tokens, but can only afford 27342. To increase, visit
        https://openrouter.ai/settings/credits and upgrade to a paid account
      code: 402
      metadata: {provider_name: null}
    user_id: user_x
  means: no_credit
  whole: true
  source: https://github.com/Gitlawb/openclaude/issues/1125

- id: openrouter-free-per-day
  status: 429
  body: {error: {message: "Rate limit exceeded: free-models-per-day. Add 10 credits to unlock 1000 free model requests per day", code: 429}}
  means: no_credit
  whole: false
  source: https://github.com/cline/cline/issues/5301

# Groq

- id: groq-tokens-per-minute
  status: 413
  body:
    error:
      message: >-
        Request too large for model `llama-3.1-70b-versatile` in organization `org_x` on tokens per minute (TPM): Limit 6000, Requested 14368, please reduce
        your message size and try again. Visit https://console.groq.com/docs/rate-limits for more information.
      type: tokens
      code: rate_limit_exceeded
  means: over_rate_limit
  whole: true
  source: https://github.com/assafelovic/gpt-researcher/issues/985

- id: groq-tokens-per-minute-as-429
  # It says to try again, but the request alone is above the limit.
  status: 429
  body:
    error:
      message: >-
        Rate limit reached for model `llama3-70b-8192` in organization `org_x` on tokens per minute (TPM): Limit 7000, Used 0, Requested ~12903. Please try
        again in 50.597142857s. Visit https://console.groq.com/docs/rate-limits for more information.
      type: tokens
      code: rate_limit_exceeded
  means: over_rate_limit
  whole: true
  source: https://github.com/danielmiessler/Fabric/issues/364

- id: groq-rate-limit
  # It links to the billing page, but waiting helps.
  status: 429
  body:
    error:
      message: >-
        Rate limit reached for model `llama-3.3-70b-versatile` in organization `org_x` service tier `on_demand` on tokens per minute (TPM): Limit 12000, Used
        2542, Requested 9855. Please try again in 1.984999999s. Need more tokens? Upgrade to Dev Tier today at https://console.groq.com/settings/billing
      type: tokens
      code: rate_limit_exceeded
  means: rate_limit
  whole: true
  source: https://github.com/ago19800/HomeMind/issues/29

- id: groq-tokens-per-day
  status: 429
  body:
    error:
      message: >-
        Rate limit reached for model `llama-3.3-70b-versatile` in organization `org_x` service tier `on_demand` on tokens per day (TPD): Limit 100000, Used
        97050, Requested 3619. Please try again in 9m38.016s. Need more tokens? Upgrade to Dev Tier today at https://console.groq.com/settings/billing
      type: tokens
      code: rate_limit_exceeded
  means: no_credit
  whole: false
  source: https://github.com/continuedev/continue/issues/10920

- id: groq-tool-use-failed
  # The source gives no status; this is the usual one.
  status: 400
  body:
    error:
      message: "Failed to call a function. Please adjust your prompt. See 'failed_generation' for more details."
      type: invalid_request_error
      code: tool_use_failed
      failed_generation: "web_search{\"query\": \"SPFMV and SPCSV in the Pearl Of Africa 2016\", \"filter_year\": 2016}</function>"
  means: bad_tool_call
  whole: true
  source: https://github.com/huggingface/smolagents/issues/1119

- id: groq-context
  status: 400
  body: {error: {message: "Please reduce the length of the messages or completion.", type: invalid_request_error, param: messages, code: context_length_exceeded}}
  means: context_full
  whole: true
  source: https://github.com/OpenHands/OpenHands/issues/1902

- id: groq-empty-required
  status: 400
  body:
    error:
      message: "invalid JSON schema for tool view_agent_graph, tools[24].function.parameters: 'required' present but 'properties' is missing"
      type: invalid_request_error
      param: "tool view_agent_graph, tools[24].function.parameters"
  means: rejected
  whole: true
  source: https://github.com/usestrix/strix/issues/1088

- id: groq-max-tokens
  status: 400
  body:
    error:
      message: "`max_completion_tokens` must be less than or equal to `8192`, the maximum value for `max_completion_tokens` is less than the `context_window` for this model"
      type: invalid_request_error
      param: max_completion_tokens
  means: cap_too_high
  whole: true
  source: https://github.com/khoj-ai/khoj/issues/1236

- id: groq-reasoning-content
  status: 400
  body: {error: {message: "'messages.1' : for 'role:assistant' the following must be satisfied[('messages.1' : property 'reasoning_content' is unsupported)]", type: invalid_request_error}}
  means: no_reasoning_field
  whole: false
  source: https://github.com/tashfeenahmed/freellmapi/issues/1070

- id: groq-reasoning-on-plain-model
  # The source writes X for the message's index.
  status: 400
  body: {error: {message: "messages[X].reasoning: reasoning is not supported with this model", type: invalid_request_error}}
  means: no_reasoning_field
  whole: false
  source: https://github.com/vercel/ai/pull/8057

# Cerebras

- id: cerebras-reasoning-content
  status: 400
  body:
    message: "messages.2.assistant.reasoning_content: property 'messages.2.assistant.reasoning_content' is unsupported"
    type: invalid_request_error
    param: validation_error
    code: wrong_api_format
  means: no_reasoning_field
  whole: true
  source: https://github.com/Kilo-Org/kilocode/issues/10375

# xAI

- id: xai-usage-guidelines
  status: 403
  body:
    code: "The caller does not have permission to execute the specified operation"
    error: "Content violates usage guidelines. Team: team_x, API key ID: key_x, Model: grok-4-0709, Failed check: SAFETY_CHECK_TYPE_BIO"
  means: blocked
  whole: true
  source: https://github.com/UKGovernmentBEIS/inspect_ai/pull/2267

- id: xai-prompt-length
  status: 400
  body: {code: "Client specified an invalid argument", error: "This model's maximum prompt length is 500000 but the request contains 907154 tokens."}
  means: context_full
  whole: false
  source: https://github.com/chenyme/grok2api/issues/693

- id: xai-credits
  status: 429
  body:
    code: "Some resource has been exhausted"
    error: >-
      Your team team_x has either used all available credits or reached its monthly spending limit. To continue making API requests, please purchase more
      credits or raise your spending limit.
  means: no_credit
  whole: false
  source: https://github.com/continuedev/continue/issues/10373

- id: xai-wrong-key
  status: 400
  body: {code: "Client specified an invalid argument", error: "Incorrect API key provided: key_x. You can obtain an API key from https://console.x.ai."}
  means: bad_key
  whole: false
  source: https://github.com/continuedev/continue/issues/10778

# DeepSeek and Kimi

- id: deepseek-content-risk
  status: 400
  body: {error: {message: "Content Exists Risk", type: invalid_request_error, param: null, code: invalid_request_error}}
  means: blocked
  whole: true
  source: https://github.com/666ghj/BettaFish/issues/108

- id: deepseek-balance
  status: 402
  body: {error: {message: "Insufficient Balance", type: unknown_error, param: null, code: invalid_request_error}}
  means: no_credit
  whole: true
  source: https://github.com/danilofalcao/jarvis/issues/62

- id: deepseek-reasoning-not-passed-back
  # The source gives no status; this is the usual one.
  status: 400
  body: {error: {message: "The `reasoning_content` in the thinking mode must be passed back to the API.", type: invalid_request_error, param: null, code: invalid_request_error}}
  means: needs_reasoning_field
  whole: true
  source: https://github.com/mnfst/modelparams.dev/issues/29

- id: deepseek-reasoning-missing
  status: 400
  body:
    error:
      message: >-
        Missing `reasoning_content` field in the assistant message at message index 4. For more information, please refer to
        https://api-docs.deepseek.com/guides/thinking_mode#tool-calls
      type: invalid_request_error
      param: null
      code: invalid_request_error
  means: needs_reasoning_field
  whole: false
  source: https://github.com/continuedev/continue/issues/10193

- id: deepseek-r1-reasoning-refused
  # From early 2025, when the rule was the reverse. The source gives no status; this is the usual one.
  status: 400
  body:
    error:
      message: >-
        The reasoning_content is an intermediate result for display purposes only and will not be included in the context for inference. Please remove the
        reasoning_content from your message to reduce network traffic.
      type: invalid_request_error
      param: null
      code: invalid_request_error
  means: no_reasoning_field
  whole: false
  source: https://github.com/Euyug/Mirai-Gpt-Plugin/issues/4

- id: kimi-reasoning-missing
  status: 400
  body: {error: {message: "thinking is enabled but reasoning_content is missing in assistant tool call message at index 19", type: invalid_request_error}}
  means: needs_reasoning_field
  whole: false
  source: https://github.com/continuedev/continue/issues/11711

# Mistral

- id: mistral-reasoning-content
  # The source gives no status; this is the usual one.
  status: 422
  body:
    object: error
    message: {detail: [{type: extra_forbidden, loc: [body, messages, 31, assistant, reasoning_content], msg: "Extra inputs are not permitted", input: "\n"}]}
    type: invalid_request_error
    param: null
    code: null
  means: no_reasoning_field
  whole: false
  source: https://github.com/charmbracelet/crush/issues/1590

- id: mistral-extra-fields
  status: 422
  body:
    object: error
    message:
      detail:
        - {type: extra_forbidden, loc: [body, messages, 0, user, name], msg: "Extra inputs are not permitted", input: "", url: "https://errors.pydantic.dev/2.6/v/extra_forbidden"}
        - {type: extra_forbidden, loc: [body, messages, 0, user, tool_calls], msg: "Extra inputs are not permitted", input: null, url: "https://errors.pydantic.dev/2.6/v/extra_forbidden"}
    type: invalid_request_error
    param: null
    code: null
  means: rejected
  whole: true
  source: https://github.com/Gage-Technologies/mistral-go/pull/2

# Together and Fireworks

- id: together-credit-limit
  status: 402
  body:
    id: req_x
    error: {message: "Credit limit exceeded. Please navigate to https://api.together.xyz/settings/billing to add credit or upgrade your plan.", type: credit_limit, param: null, code: null}
  means: no_credit
  whole: true
  source: https://github.com/expectedparrot/edsl/issues/2098

- id: fireworks-long-reply-needs-stream
  # The source gives no status; this is the usual one.
  status: 400
  body: {error: {message: "Requests with max_tokens > 4096 must have stream=true", param: max_tokens, code: BAD_REQUEST, type: error}}
  means: needs_stream
  whole: true
  source: https://github.com/nullclaw/nullclaw/pull/231

# DashScope (Qwen)

- id: dashscope-stream-only
  status: 400
  body:
    error: {message: "This model only support stream mode, please enable the stream parameter to access the model. ", type: invalid_request_error, param: null, code: invalid_parameter_error}
    request_id: req_x
  means: needs_stream
  whole: true
  source: https://github.com/FoundationAgents/OpenManus/issues/330

- id: dashscope-thinking-needs-stream
  status: 400
  body:
    error: {message: "parameter.enable_thinking must be set to false for non-streaming calls", type: invalid_request_error, param: null, code: invalid_parameter_error}
    id: "chatcmpl-x"
    request_id: req_x
  means: needs_stream
  whole: true
  source: https://github.com/infiniflow/ragflow/issues/8972

- id: dashscope-data-inspection
  status: 400
  body: {error: {message: "Input data may contain inappropriate content.", type: data_inspection_failed, param: null, code: data_inspection_failed}, id: "chatcmpl-x", request_id: req_x}
  means: blocked
  whole: true
  source: https://github.com/camel-ai/owl/issues/432

# Bedrock

- id: bedrock-max-tokens
  status: 400
  body: {message: "The maximum tokens you requested exceeds the model limit of 32768"}
  means: cap_too_high
  whole: true
  source: https://github.com/charmbracelet/crush/issues/946

- id: bedrock-throttled
  status: 429
  body: {message: "Too many tokens, please wait before trying again."}
  means: rate_limit
  whole: false
  source: https://github.com/anthropics/claude-code/issues/236

- id: bedrock-input-too-long
  # The source gives no status; this is the usual one.
  status: 400
  body: {message: "Input is too long for requested model."}
  means: context_full
  whole: false
  source: https://github.com/aws-samples/bedrock-chat/issues/95

# vLLM

- id: vllm-context
  status: 400
  body:
    object: error
    message: >-
      This model's maximum context length is 16384 tokens. However, you requested 19591 tokens (9591 in the messages, 10000 in the completion). Please
      reduce the length of the messages or completion. None
    type: BadRequestError
    param: null
    code: 400
  means: context_full
  whole: true
  source: https://github.com/vllm-project/vllm/issues/20409

- id: vllm-no-room-for-reply
  # With no max_tokens sent, the server takes the context length less the prompt, which came out negative.
  status: 400
  body: {object: error, message: "max_tokens must be at least 1, got -186.", type: BadRequestError, param: null, code: 400}
  means: context_full
  whole: true
  source: https://github.com/vllm-project/vllm/issues/4667

- id: vllm-system-role
  status: 400
  body: {object: error, message: "System role not supported", type: BadRequestError, param: null, code: 400}
  means: no_system_role
  whole: true
  source: https://github.com/BerriAI/litellm/issues/4377

- id: vllm-roles-must-alternate
  status: 400
  body: {object: error, message: "Conversation roles must alternate user/assistant/user/assistant/...", type: invalid_request_error, param: null, code: null}
  means: no_system_role
  whole: true
  source: https://github.com/microsoft/autogen/issues/1037

# Ollama

- id: ollama-unknown-model
  status: 404
  body: {error: {message: "model \"gpt-4o-2024-11-20\" not found, try pulling it first", type: api_error, param: null, code: null}}
  means: unknown_model
  whole: true
  source: https://github.com/abi/screenshot-to-code/issues/354

- id: ollama-tool-call-parse
  # The source quotes Ollama's own API; this is the envelope under /v1. The source gives no status; this is the usual one.
  status: 500
  body: {error: {message: "error parsing tool call: raw='ls -R\n', err=invalid character 'l' looking for beginning of value", type: api_error, param: null, code: null}}
  means: bad_tool_call
  whole: false
  source: https://github.com/continuedev/continue/issues/10221

# llama.cpp

- id: llamacpp-context
  # The status is the body's code; the version in the source sent this body under another status.
  status: 400
  body:
    error:
      code: 400
      message: "the request exceeds the available context size. try increasing the context size or enable context shift"
      type: exceed_context_size_error
      n_prompt_tokens: 14429
      n_ctx: 8192
  means: context_full
  whole: true
  source: https://github.com/oobabooga/textgen/issues/7257

- id: llamacpp-context-as-500
  # The status is the body's code.
  status: 500
  body:
    error:
      code: 500
      message: "the request exceeds the available context size. try increasing the context size or enable context shift"
      type: exceed_context_size_error
      n_prompt_tokens: 1407
      n_ctx: 256
  means: context_full
  whole: true
  source: https://github.com/ggml-org/llama.cpp/pull/15780

# LM Studio

- id: lmstudio-path-without-v1
  status: 200
  body: {error: "Unexpected endpoint or method. (POST /chat/completions)"}
  means: unknown_model
  whole: true
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/618

- id: lmstudio-system-role
  # The source gives no status; this is the usual one.
  status: 400
  body: {error: "Error rendering prompt with jinja template: \"Only user and assistant roles are supported!\"."}
  means: no_system_role
  whole: false
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/1054

# Text Generation Inference

- id: tgi-context
  # The source gives no status; this is the usual one.
  status: 422
  body: {error: "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 2048. Given: 3474 `inputs` tokens and 60 `max_new_tokens`", error_type: validation}
  means: context_full
  whole: false
  source: https://github.com/huggingface/llm-vscode/issues/94

# The LiteLLM proxy

- id: litellm-budget
  # The source gives no status; this is the usual one.
  status: 400
  body: {error: {message: "Budget has been exceeded! Current cost: 76.16, Max budget: 10.0", type: budget_exceeded, param: null, code: "400"}}
  means: no_credit
  whole: false
  source: https://github.com/BerriAI/litellm/issues/20615

- id: litellm-wrapped-max-tokens
  status: 400
  body:
    error:
      message:
        "{\"type\":\"error\",\"error\":{\"type\":\"invalid_request_error\",\"message\":\"max_tokens: 21333 > 4096, which is the maximum allowed number of
        output tokens for claude-3-opus-20240229\"},\"request_id\":\"req_x\"}. Received Model Group=claude-haiku-4-5-20251001\nAvailable Model Group
        Fallbacks=None"
      type: None
      param: None
      code: "400"
  means: cap_too_high
  whole: true
  source: https://github.com/anthropics/claude-code/issues/11302

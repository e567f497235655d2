"""Buy checked answers from any OpenAI-compatible provider, once each. Nothing here knows what the texts are about."""

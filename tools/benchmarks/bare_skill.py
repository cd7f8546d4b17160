"""The yardstick for tools/benchmarks/skill.py: an ask-sdk-core skill that only says hello.

With CHAIN_GAME_TABLE set, it also counts its requests through the SDK's own DynamoDB adapter.
"""

import os
from typing import Any

from ask_sdk_core.dispatch_components import AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.skill_builder import CustomSkillBuilder
from ask_sdk_model import Response

TABLE = os.environ.get("CHAIN_GAME_TABLE")


class Hello(AbstractRequestHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return True

    def handle(self, handler_input: HandlerInput) -> Response:
        if TABLE:
            manager = handler_input.attributes_manager
            requests: Any = manager.persistent_attributes.get("requests", 0)
            manager.persistent_attributes = {"requests": requests + 1}
            manager.save_persistent_attributes()
        return handler_input.response_builder.speak("Hello.").ask("Hello?").response


builder = CustomSkillBuilder()
builder.add_request_handler(Hello())
if TABLE:
    from ask_sdk_dynamodb.adapter import DynamoDbAdapter

    builder.persistence_adapter = DynamoDbAdapter(TABLE)
lambda_handler = builder.lambda_handler()

"""A stand-in for DynamoDB on loopback, for tests and benchmarks: moto's server."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Lock, Thread
from typing import Any

import botocore.session
from moto.moto_server.werkzeug_app import create_backend_app
from werkzeug.serving import make_server


class LocalDynamo:
    def __init__(self) -> None:
        self._moto = create_backend_app("dynamodb")
        self._lock = Lock()
        self.server = make_server("127.0.0.1", 0, self._answer, threaded=True)
        # Given each request's operation, it may wait, or return a status and body to answer with.
        self.meddle: Callable[[str], tuple[str, bytes] | None] = lambda operation: None
        self.environment = {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{self.server.port}",
            "AWS_ENDPOINT_URL_DYNAMODB": f"http://127.0.0.1:{self.server.port}",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_ACCESS_KEY_ID": "dummy",
            "AWS_SECRET_ACCESS_KEY": "dummy",
            "AWS_EC2_METADATA_DISABLED": "true",
            "no_proxy": "127.0.0.1",
        }
        self.client: Any = botocore.session.Session().create_client(
            "dynamodb",
            region_name="us-east-1",
            endpoint_url=self.environment["AWS_ENDPOINT_URL"],
            aws_access_key_id="dummy",
            aws_secret_access_key="dummy",
        )

    def create_table(self, name: str, keys: tuple[str, ...] = ("pk", "sk")) -> str:
        self.client.create_table(
            TableName=name,
            BillingMode="PAY_PER_REQUEST",
            AttributeDefinitions=[{"AttributeName": key, "AttributeType": "S"} for key in keys],
            KeySchema=[
                {"AttributeName": key, "KeyType": kind}
                for key, kind in zip(keys, ("HASH", "RANGE"), strict=False)
            ],
        )
        return name

    def _answer(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        if answer := self.meddle(environ["HTTP_X_AMZ_TARGET"].partition(".")[2]):
            status, body = answer
            start_response(status, [("Content-Length", str(len(body)))])
            return [body]
        # DynamoDB's conditions and transactions are atomic; moto's are only so one at a time.
        with self._lock:
            return list(self._moto(environ, start_response))


@contextmanager
def local_dynamodb() -> Iterator[LocalDynamo]:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    dynamo = LocalDynamo()
    Thread(target=dynamo.server.serve_forever, daemon=True).start()
    try:
        yield dynamo
    finally:
        dynamo.server.shutdown()

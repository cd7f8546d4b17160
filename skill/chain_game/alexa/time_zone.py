"""H7: where a household's day begins. An Echo's request does not say, so Amazon must be asked."""

import json
import logging
from collections.abc import Collection
from datetime import datetime
from urllib.parse import quote
from urllib.request import Request, urlopen
from zoneinfo import ZoneInfo

from chain_game.alexa.envelope import Envelope

ASK_AMAZON = "ask"
# The request names the address, so only Amazon's own are believed.
AMAZON = tuple(f"https://api.{region}amazonalexa.com" for region in ("", "eu.", "fe."))
_PATIENCE_SECONDS = 0.7


def utc_offset(setting: str, envelope: Envelope, endpoints: Collection[str] = AMAZON) -> int | None:
    """In minutes. `setting` is a zone's name, or ASK_AMAZON. None if it cannot be found out."""
    system = envelope.context.system
    try:
        if setting == ASK_AMAZON:
            if system.api_endpoint not in endpoints or not system.device.device_id:
                return None
            path = f"/v2/devices/{quote(system.device.device_id, safe='')}/settings/System.timeZone"
            setting = _ask(f"{system.api_endpoint}{path}", system.api_access_token)
        return _minutes(setting, envelope.request.sent_at)
    except Exception as error:  # no fault in a reply or in a zone's name is worth a launch
        logging.getLogger(__name__).warning("No time zone: %s", type(error).__name__)
        return None


def _ask(url: str, token: str | None) -> str:
    request = Request(url, headers={"Authorization": f"Bearer {token}"})
    with urlopen(request, timeout=_PATIENCE_SECONDS) as response:
        return str(json.loads(response.read(200)))


def _minutes(zone: str, at: datetime) -> int | None:
    offset = at.astimezone(ZoneInfo(zone)).utcoffset()
    return None if offset is None else int(offset.total_seconds() // 60)

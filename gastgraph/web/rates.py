"""The rate limits of the guests' routes and of the token. Each refuses with 429."""

from starlette.requests import HTTPConnection

from gastgraph.settings.server import RateLimits
from gastgraph.web.allowances import Allowance, spend
from gastgraph.web.clients import is_local, network_of


class Rates:
    def __init__(self, limits: RateLimits) -> None:
        self.sender = Allowance("sender", limits.sender, "messages in this conversation")
        self.address = Allowance("address", limits.address, "requests from this address")
        self.pictures = Allowance("pictures", limits.pictures, "pictures for this address")
        self.audio = Allowance("audio", limits.audio, "recordings")
        self.handovers = Allowance("handovers", limits.handovers, "requests for a person")
        self.wrong_tokens = Allowance("wrong_tokens", limits.wrong_tokens, "wrong tokens from this address")


def limit_address(request: HTTPConnection) -> None:
    spend(*((_rates(request).address, network) for network in _remote(request)))


def limit_picture(request: HTTPConnection) -> None:
    """Apart from `address`, so that pictures never use up the allowance for messages."""
    spend(*((_rates(request).pictures, network) for network in _remote(request)))


def limit_message(request: HTTPConnection, sender: str) -> None:
    spend((_rates(request).sender, sender))


def limit_audio(request: HTTPConnection, sender: str) -> None:
    """A recording is a message too."""
    rates = _rates(request)
    by_address = [(rates.audio, ("address", network)) for network in _remote(request)]
    spend((rates.sender, sender), (rates.audio, ("sender", sender)), *by_address)


def limit_handover(request: HTTPConnection, sender: str) -> None:
    """Each of these notifies the office."""
    keys = [("sender", sender), *(("address", network) for network in _remote(request))]
    spend(*((_rates(request).handovers, key) for key in keys))


def limit_guessing(request: HTTPConnection, *, is_wrong: bool) -> None:
    """Past the limit the right token is refused too, or the refusal would tell it from the wrong ones."""
    allowance = _rates(request).wrong_tokens
    for network in _remote(request):
        allowance.require(network)
        if is_wrong:
            allowance.add(network)


def _remote(request: HTTPConnection) -> list[str]:
    """The network that the request counts against. Scripts on the server's own machine have none."""
    return [] if is_local(request) else [network_of(request)]


def _rates(request: HTTPConnection) -> Rates:
    rates: Rates = request.app.state.rates
    return rates

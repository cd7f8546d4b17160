"""Learning how a name is said, and saying it so."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.host.confirming import ask_first
from chain_game.host.host import Host
from chain_game.host.message import Reply
from chain_game.host.players import people, whom
from chain_game.host.question import Outcome
from chain_game.host.state.roster import Roster
from chain_game.host.state.session import Session
from chain_game.language.acts import Act, Command, Who
from chain_game.language.en.aloud import Diction
from chain_game.language.en.names import fault_in_name, nearest_name
from chain_game.language.en.spoken_names import distinctions, is_said_like

_AMERICAN = ("en-US", "en-CA")


def teach(host: Host, act: Act) -> Outcome:
    if act.words and (fault := fault_in_name(act.words)):
        host.say(fault)
        return Outcome.DONE
    is_named = bool(act.who.names or act.who.ids)
    players = _named(host, act) if is_named else _likeliest(host, act.words)
    if players is None:
        return Outcome.DONE
    if len(players) != 1 or players == (ALEXA,):
        host.say("pronounce.whose")
    elif act.command is Command.PRONOUNCE and not act.words:
        host.say("pronounce.how", players[0])
    elif not is_named:  # it may have been about somebody else, or about a word
        ask_first(host, replace(act, who=Who((host.roster.name_of(players[0]),))))
    else:
        people.keep(host, replace(host.memory.person(players[0]), said=act.words))
        host.say("renamed", players[0])
    return Outcome.DONE


def spoken_names(session: Session) -> dict[str, str]:
    """How the name of each person at the table is said."""
    seated = map(session.memory.person, session.named or Roster(session).present)
    return {it.name: it.spoken for it in seated}


def pronounced(reply: Reply, locale: str) -> Reply:
    table, seated = reply.table, spoken_names(reply.session)
    diction = Diction(
        names={it.name: it.spoken for it in reply.session.memory.people if it.said} | seated,
        distinctions=distinctions(seated),
        in_play=table.combination or " ".join(it or "." for it in table.chain or ()),
        is_american=locale in _AMERICAN,
    )
    speech, reprompt, time_up = map(diction.mark, (reply.speech, reply.reprompt, reply.time_up))
    return replace(reply, speech=speech, reprompt=reprompt, time_up=time_up)


def _named(host: Host, act: Act) -> tuple[str, ...] | None:
    """Before a game she can be told of a newcomer, unless that may be a known name misheard."""
    name = "".join(act.who.names[:1])
    seated = [*spoken_names(host.session)]
    may_be_new = not host.live_game and act.words and not nearest_name(name, seated)
    if not name or may_be_new or people.find(host, name):
        return whom.anyone(host, act.who)
    return whom.seated(host, act)


def _likeliest(host: Host, words: str) -> tuple[str, ...]:
    """Whoever is already said much like that, or has the only unusual name, or is to play."""
    seated = [host.memory.person(it) for it in without_alexa(host.roster.present)]
    alike = [it.id for it in seated if is_said_like(words, it.spoken)]
    unusual = [it.id for it in seated if it.spoken != it.name]
    return next((tuple(it) for it in (alike, unusual) if len(it) == 1), whom.speaker(host))

"""Making the public view: the game's own part, with names in place of ids."""

from chain_game.content.calendar import OWN, featured_on
from chain_game.games.frozen import replace
from chain_game.games.game import Game
from chain_game.games.seats import ALEXA, people
from chain_game.host.game import host_of, question_of
from chain_game.host.host import Host
from chain_game.host.players.pronouncing import spoken_names
from chain_game.host.question import Question
from chain_game.host.saving.carrying import carried
from chain_game.host.state.memory import EVERYONE, Person
from chain_game.host.table import house_rules, themes
from chain_game.host.view import Lobby, Member, Table
from chain_game.language.en.names import told_apart
from chain_game.language.en.replies import LINES
from chain_game.language.en.replies.guidance import BUTTONS
from chain_game.language.en.themes import TITLES
from chain_game.language.speech import plain

PATIENCE_SECONDS = 15  # H1


def view_of(host: Host) -> Table:
    question = question_of(host) if host.script.listening else None
    script, theme = host.script, TITLES.get(host.rules.theme)
    table = Table(
        None,
        dashboard=script.dashboard,
        stuck=script.stuck,
        forgotten=script.forgotten,
        theme=theme,
    )
    if said_as := {name: it for name, it in spoken_names(host.session).items() if it != name}:
        table = replace(table, said_as=said_as)
    if question:
        is_in_the_lobby = host.live_game is None or question.holds_the_game
        table = replace(
            table,
            asking=question.shown_as(host),
            expects=question.kind,
            secret=question.is_secret,
            heading=None if question.is_timed else _heading(host, question),
            suggestions=question.suggestions(host),
            lobby=_lobby(host) if is_in_the_lobby else None,
        )
    if host.setting.keeps_time:
        present = host.session.named or host.roster.present
        table = replace(table, seats={host.roster.name_of(it): it for it in people(present)})
    if host.game:
        table = _with_game(host, host.game, table, question)
    return replace(table, buttons={it: BUTTONS[it] for it in table.suggestions if it in BUTTONS})


def _heading(host: Host, question: Question) -> str:
    key = f"heading.{question.name}"
    return plain(host.line(key) if key in LINES else question.prompt(host).question)


def _with_game(host: Host, game: Game, table: Table, question: Question | None) -> Table:
    roster, is_timed = host.roster, question is not None and question.is_timed
    table = replace(
        table,
        turn=roster.called if question and question.answerers(host) else None,
        winners=game.winners,
        game=game.kind,
        sitting=game.seed,
    )
    table = host_of(game.kind).view(host, game, table)
    if not is_timed or roster.is_unhurried:
        patience = PATIENCE_SECONDS if is_timed and roster.is_helped else None
        table = replace(table, seconds=None, patience=patience)
    if host.rules.helped:
        helped = filter(host.memory.is_helped, roster.present)
        table = replace(table, helped=tuple(host.memory.person(it).name for it in helped))
    is_plain = not roster.teams and not any(it.renamed or it.also for it in host.memory.people)
    return table if is_plain else _with_names(host, game, table)


def _with_names(host: Host, game: Game, table: Table) -> Table:
    # Two seats of a game that was put aside may since have turned out to be one person.
    names = dict(
        zip(game.players, told_apart(map(host.roster.name_of, game.players)), strict=False)
    )

    def name(seat: str) -> str:
        return names.get(seat) or host.roster.name_of(seat)

    def person(player: str) -> str:
        return host.memory.person(player).name

    return replace(
        table,
        turn=table.turn and (name if table.turn == game.turn else person)(table.turn),
        winners=tuple(map(name, table.winners)),
        teams={name(team.seat): tuple(map(person, team.members)) for team in host.roster.teams},
        links=table.links and {name(seat): it for seat, it in table.links.items()},
        broken_by=table.broken_by and name(table.broken_by),
        contenders=tuple(map(name, table.contenders)),
        scores=table.scores and {name(seat): it for seat, it in table.scores.items()},
        timekeeper=table.timekeeper and name(table.timekeeper),
        done=tuple(map(name, table.done)),
        streaker=table.streaker and name(table.streaker),
        reveal=tuple(replace(it, player=name(it.player)) for it in table.reveal),
        awards={name(seat): award for seat, award in table.awards.items()},
    )


def _lobby(host: Host) -> Lobby:
    memory, plan, named = host.memory, host.session.plan, host.session.named
    players, sides = (named, ()) if named else (memory.players, memory.sides)
    seats = {memory.person(it).id: seat for seat, it in enumerate(players, 1)}
    teams = {memory.person(it).id: team for team, side in enumerate(sides, 1) for it in side}

    box, has_room = host.setting.box, host.setting.keeps_time
    latest = carried(host.session).memory.people[::-1]

    def names(players: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(memory.person(it).name for it in players)

    def member(it: Person) -> Member:
        rules = memory.is_helped(it.id), memory.extra_links(it.id)
        return Member(it.id, it.name, seats.get(it.id, 0), teams.get(it.id, 0), *rules)

    return Lobby(
        players=names(players),
        sides=tuple(names(it) for it in sides if it),
        people=tuple(it.name for it in latest),
        solo_player=memory.solo_player and memory.person(memory.solo_player).name,
        house_rules=tuple(map(plain, house_rules.in_force(host))),
        game=plan.kind if plan else None,
        short=bool(plan and plan.short),
        together=bool(plan and plan.together),
        helped=tuple(it.name for it in latest if memory.is_helped(it.id)),
        easy=host.rules.easy,
        relaxed=memory.is_relaxed(EVERYONE),
        is_read_back=bool(players) and question_of(host).reads_back,
        no_repeats=host.rules.no_repeats,
        fresh_link=host.rules.fresh_link,
        links=host.rules.links,
        level=host.rules.level,
        style=host.rules.style,
        members=tuple(map(member, (*latest, Person(ALEXA)))),
        theme=host.rules.theme,
        featured=featured_on(host.today),
        days_chain=box.number_of(box.days_chain(host.today).id) or 0 if has_room else 0,
        themes={it: title for it, title in TITLES.items() if it != OWN or memory.own_words}
        if has_room
        else {},
        own_words=themes.shown(host) if has_room else None,
    )

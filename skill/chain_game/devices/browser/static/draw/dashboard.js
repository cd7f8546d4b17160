// How a solo player is doing: against par, their own record, their household and everyone else.

import { button, counted, element, labelled, measured, ornament, unseen } from "../dom.js";
import { calendar } from "./calendar.js";
import { confetti } from "./ending.js";
import { ranks } from "./ranks.js";
import { share } from "./share.js";
import { soloResult } from "./solo.js";

const BANDS = [1000, 970, 940, 900, 800, -Infinity]; // the lowest score in each bar

export function dashboard(table, page) {
  const results = table.dashboard;
  const { player, chains, week, scores } = results;
  const isEnding = table.par !== null && table.winners.length > 0 && player in table.scores;
  const ended = isEnding && soloResult(table);
  const panels = [
    results.today && panel("Last five weeks", calendar(results), "wide"),
    scores.length > 0 && panel("Your scores", spread(scores, chains[0]?.score)),
    week.length > 0 && panel("Points this week", league(week, player)),
    results.share.length > 0 && panel("Tell a friend", share(results.share), "first"),
  ];
  const back = button("", page.redraw, isEnding ? "See the chain" : "Back");
  const wished = wishes(table, page);
  const shown = [
    ended?.note && element("p", ["verdict", ended.isTriumph && "beaten"], ended.note),
    figures(results),
    element("div", "panels", panels),
    chains.length > 0 && panel("Latest chains", ranks(chains)),
    element("div", "actions", back, wished),
  ];
  const isOnShow = ({ command }) =>
    command === "results" || (wished.length > 0 && ["harder", "easier_one"].includes(command));
  const isNews = ended.isTriumph && !page.before.winners?.length;
  return {
    caption: isEnding ? ended.caption : "Solo results",
    headline: isEnding ? ended.headline : `How ${player} is doing`,
    parts: [element("div", "dashboard", shown), isNews && confetti()],
    buttons: Object.fromEntries(Object.entries(table.buttons).filter(([, it]) => !isOnShow(it))),
  };
}

const panel = (title, part, classes) =>
  element("div", ["panel", classes], element("h3", "", title), part);

function figures({ played, streak, best_streak: longest, best, against_par: par, percentage }) {
  const figure = (number, label) =>
    element("li", "", element("strong", "", number), " ", element("span", "", label));
  return element(
    "ul",
    "figures",
    figure(played, "played"),
    figure(streak, "day streak"),
    figure(longest, "best streak"),
    best !== null && figure(best, "best score"),
    par[1] > 0 && figure(`${par[0]}/${par[1]}`, "made par"),
    percentage !== null && figure(`${percentage}%`, "players beaten"),
  );
}

function spread(scores, latest) {
  const bandOf = (score) => BANDS.findIndex((lowest) => score >= lowest);
  const counts = BANDS.map(() => 0);
  for (const [score, times] of scores) counts[bandOf(score)] += times;
  const rows = counts.map((count, band) => {
    const label = band === BANDS.length - 1 ? "less" : `${BANDS[band]}${band ? "+" : ""}`;
    return bar(label, count, Math.max(...counts), band === bandOf(latest), counted(count, "chain"));
  });
  return labelled("How often you made each score", element("ul", "rows", rows));
}

function league(week, player) {
  const row = ([name, points]) =>
    bar(name, points, week[0][1], name === player, counted(points, "point"));
  return labelled("Since Monday", element("ol", "rows", week.map(row)));
}

const bar = (label, number, most, isOwn, readOut) =>
  element(
    "li",
    isOwn && "own",
    element("span", "label", label),
    measured(ornament("length", number), { share: number / (most || 1) }),
    unseen(`: ${readOut}`),
  );

/** Only between games. Today's chain is not offered to one who has just finished it. */
function wishes({ lobby, dashboard: { player }, number, winners, scores }, { touch }) {
  const member = lobby?.members.find(({ name }) => name === player);
  if (!member) return [];
  const wish = (classes, label, wanted) => {
    const act = { command: "play", game: "solo", wish: wanted, who: { ids: [member.id] } };
    return button(classes, () => touch(act, label), label);
  };
  const { days_chain: todays } = lobby; // none where the chains come from a file
  const isDone = number === todays && winners.length > 0 && player in scores;
  return [
    wish("", "An easier one", "easier"),
    wish("", "A harder one", "harder"),
    todays > 0 && !isDone && wish("main", `Today’s chain, No. ${todays}`, "today"),
  ];
}

// Solo Chain Words: the same column, with nobody to beat but the par.

import { chainWords } from "./chain_words.js";

export const solo = (table, page) => ({
  ...chainWords(table, page),
  caption: [soloCaption(table), table.par && `Par ${table.par}`].filter(Boolean).join(" · "),
  buttons: { ...table.buttons, ...(table.turn && { "my results": { command: "results" } }) },
});

export const soloCaption = ({ number }) => (number ? `Chain No. ${number}` : "Solo");

export function soloResult(table) {
  const { scores, par } = table;
  const [[player, score]] = Object.entries(scores);
  return {
    caption: soloCaption(table),
    headline: `${player} scored ${score}`,
    note: par !== null && againstPar(score, par),
    isTriumph: par !== null && score > par,
  };
}

export function againstPar(score, par) {
  if (score === par) return `Level with the par of ${par}`;
  return `${Math.abs(score - par)} ${score > par ? "better than" : "short of"} the par of ${par}`;
}

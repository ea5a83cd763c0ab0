// A plain poker evaluator and solver that share nothing with the engine, to check the page against.

import { readFileSync } from "node:fs";

interface Game {
  id: string;
  lines: string[];
  deuces_wild: boolean;
  tables: { pays: number[]; return: number }[];
}

const RANKS = "23456789TJQKA";
export const { games }: { games: Game[] } = JSON.parse(readFileSync("crates/engine/tests/data/games.json", "utf8"));

export const game = (id: string) => games.find((game) => game.id === id)!;
export const DECK = [...RANKS].flatMap((rank) => [..."shdc"].map((suit) => rank + suit));

function satisfies(line: string, ranks: string[], suit: string | undefined, wilds: number, natural: string[]) {
  const [category, of, kickers] = line.split(":");
  const suited = suit !== undefined;
  const count = (rank: string) => ranks.filter((other) => other === rank).length;
  const having = (least: number) => [...new Set(ranks)].filter((rank) => count(rank) >= least && (of || RANKS).includes(rank));
  const sorted = [...RANKS].filter((rank) => ranks.includes(rank)).join("");
  const straight = sorted.length === 5 && (RANKS.includes(sorted) || sorted === "2345A");
  const kicked = (rank: string) => !kickers || ranks.some((other) => other !== rank && kickers.includes(other));
  const categories: Record<string, () => boolean> = {
    spade_royal: () => suit === "s" && sorted === "TJQKA" && wilds === 0,
    natural_royal: () => suited && sorted === "TJQKA" && wilds === 0,
    wild_royal: () => suited && sorted === "TJQKA" && wilds > 0,
    four_deuces: () => wilds === 4 && (kickers ?? RANKS).includes(natural[0]),
    five: () => having(5).length > 0,
    straight_flush: () => suited && straight,
    four: () => having(4).some(kicked),
    full_house: () => having(3).length === 1 && having(2).length === 2,
    flush: () => suited,
    straight: () => straight,
    three: () => having(3).length > 0,
    two_pair: () => having(2).length === 2,
    pair: () => having(2).length > 0,
  };
  return categories[category]();
}

/** What `hand` pays for each unit bet, trying each wild card as every rank. */
export function pay(id: string, hand: string, pays: number[] = game(id).tables[0].pays): number {
  const { lines, deuces_wild } = game(id);
  const naturals = hand.split(" ").filter((card) => card !== "Jk" && !(deuces_wild && card[0] === "2"));
  const natural = naturals.map((card) => card[0]);
  const suit = naturals.every((card) => card[1] === naturals[0][1]) ? naturals[0][1] : undefined;
  const best = (ranks: string[], from: number): number =>
    ranks.length < 5
      ? Math.max(...[...RANKS].slice(from).map((rank, at) => best([...ranks, rank], from + at)))
      : Math.max(0, ...pays.filter((_, at) => satisfies(lines[at], ranks, suit, 5 - natural.length, natural)));
  return best(natural, 0);
}

/** The average pay of holding `held` from `dealt`, by walking every draw. For holds of two cards or more. */
export function value(id: string, dealt: string, held: string[]) {
  const unseen = DECK.filter((card) => !dealt.includes(card));
  const draws = (cards: string[], from: number): number[] =>
    cards.length === 5 ? [pay(id, cards.join(" "))] : unseen.slice(from).flatMap((card, at) => draws([...cards, card], from + at + 1));
  const pays = draws(held, 0);
  return pays.reduce((sum, pay) => sum + pay) / pays.length;
}

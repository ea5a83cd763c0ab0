/** Every page, with its English title. */
export const PAGES = [
  ["#/", "Double-Up Poker"],
  ["#/machines", "Machines"],
  ["#/machines/double-double-bonus", "Double Double Bonus"],
  ["#/free-draw", "Free Draw"],
  ["#/blackjack", "Blackjack"],
  ["#/janken", "Janken"],
  ["#/advisor?hand=7s7dJk8s9s", "Advisor"],
  ["#/lab", "Lab"],
  ["#/record", "Record"],
  ["#/prizes", "Prizes"],
] as const;

export const LIMITS = {
  fileBytes: 50 * 1024 * 1024,
  rowsInList: 20_000,
  slots: 16,
  tempo: 10,
  shots: 100,
  jointRollResults: 1_000_000,
  effectsOnFighter: 64,
  movesOfFighter: 200,
  fightersOnSide: 100,
  battlesInGauntlet: 200,
  /** That one fall may set off. Fighters who fell each other and rise again would go on for ages. */
  fallsInChain: 10_000,
  maxTurns: 10_000,
  health: 1_000_000_000,
  /** Tiers times the rows that are worked out again in each. */
  rowsAcrossTiers: 1_000_000,
} as const

export function withCommas(value: number): string {
  return value.toLocaleString('en-US')
}

/** What is wrong with so many moves on one fighter, if anything. `whose` begins the sentence. */
export function faultOfMoveCount(whose: string, count: number): string | null {
  return count > LIMITS.movesOfFighter
    ? `${whose} ${count} moves, and the limit is ${LIMITS.movesOfFighter}. Drop the ones that matter least.`
    : null
}

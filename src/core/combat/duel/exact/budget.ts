/** How much work a fight may take, in multiply-adds: some millions go to a millisecond. */
export interface Budget {
  /** For one side's curve, which many fights share. */
  readonly curve: number
  readonly coupled: number
}

export const UNLIMITED: Budget = { curve: Infinity, coupled: Infinity }

const FOR_A_CURVE = 8e8
const FOR_A_PAIR = 8e9
const [MIN_FOR_A_FIGHT, MAX_FOR_A_FIGHT] = [3e7, 4e8]

/** What `auto` spends before it samples instead. It depends on the data alone, never on the clock. */
export function autoBudget(armorCombinations: number): Budget {
  const share = Math.round(FOR_A_PAIR / armorCombinations)
  return { curve: FOR_A_CURVE, coupled: Math.min(MAX_FOR_A_FIGHT, Math.max(MIN_FOR_A_FIGHT, share)) }
}

/** Past this for all the armor on one terrain, sampling finds the best armor many times sooner. */
export const MAX_FOR_CHOOSING_ARMOR = 7e8

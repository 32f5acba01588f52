/** Identifies a replay: the same ticket, data and loadout give the same duel. */
export interface Ticket {
  readonly seed: number
  /** 0 for fair dice. Above, each shot is the player's best of 2^luck throws; below, the enemy's. */
  readonly luck: number
}

export const MAX_LUCK = 9

/** "42", or "42-3" where the dice are loaded against the player. */
export function ticketText({ seed, luck }: Ticket): string {
  return luck === 0 ? String(seed) : `${seed}${luck > 0 ? '+' : ''}${luck}`
}

export function readTicket(text: string): Ticket | null {
  const [, seed, luck = '0'] = /^(\d{1,12})([+-]\d+)?$/.exec(text.trim()) ?? []
  return seed && Math.abs(Number(luck)) <= MAX_LUCK ? { seed: Number(seed), luck: Number(luck) } : null
}

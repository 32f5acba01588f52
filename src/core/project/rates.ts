/** Rates against damage types and statuses are kept among a fighter's stats, under names that no formula can have. */

export const MAX_HEALTH = 'maxHealth'

export const damageRate = (type: string): string => `damage rate:${type}`
export const statusRate = (id: string): string => `status rate:${id}`
/** Above 0 while its usual attack has this type too. */
export const extraType = (type: string): string => `extra type:${type}`

/** What a stat is where no row says otherwise. */
export function neutralValue(stat: string): number {
  return stat.startsWith(damageRate('')) || stat.startsWith(statusRate('')) ? 1 : 0
}

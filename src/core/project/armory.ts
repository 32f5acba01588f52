import type { Project } from './resolved'

/** Whether some weapon is there to be chosen in a duel: nobody carries it, and it needs no skill to attack with. */
export function hasArmory({ rules, tiers }: Project): boolean {
  const members = tiers
    .flatMap(({ parties, encounters }) => [...parties, ...encounters])
    .flatMap(({ members }) => members)
  const fighters = tiers.flatMap(({ heroes, enemies }) => [...heroes, ...enemies])
  const carried = new Set([...members, ...fighters].map(({ weapon }) => weapon))
  return (
    rules.basicSkill === undefined && tiers.some(({ weapons }) => weapons.some(({ id }) => !carried.has(id)))
  )
}

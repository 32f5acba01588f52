import { InputError } from '../problem'
import type { Project, Tier } from './resolved'
import { oneOf } from './spelling'

export function tierIn({ tiers }: Project, wanted: number): Tier {
  const found = tiers.find(({ tier }) => tier === wanted)
  if (found) return found
  const choices = oneOf(tiers.map(({ tier }) => tier))
  throw new InputError(`There is no tier ${wanted}.${choices && ` Use ${choices}.`}`)
}

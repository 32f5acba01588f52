/** The family as it is being typed. */
import { storedDamage } from '../../../core/formula/roll'
import { statsReadBy, type Family } from '../../../core/levels/family'
import type { ItemField, FamilyList } from '../../../core/levels/lines'
import type { ProjectDocument } from '../../../core/project/document'
import { idsOf, knownNames } from '../../../core/project/vocabulary'
import { LOOT_STAT } from '../levels/choices'

export interface VariantDraft {
  name: string
  /** Also holds the stats that the formulas no longer read, in case they come back. */
  stats: Map<string, number>
}

export interface FamilyDraft {
  name: string
  formulas: { field: ItemField; text: string }[]
  variants: VariantDraft[]
  like: string
  slot: string
}

const STARTS: Readonly<Record<FamilyList, Pick<FamilyDraft, 'name' | 'formulas'>>> = {
  weapons: {
    name: 'Sword',
    formulas: [{ field: 'damage', text: '(10 + level) * self.size + self.quality * level / 2' }],
  },
  armor: { name: 'Mail', formulas: [{ field: 'rating', text: 'floor((2 + level) * self.size)' }] },
  enemies: {
    name: 'Brute',
    formulas: [
      { field: 'health', text: '(50 + 10 * level) * self.size' },
      { field: 'damage', text: '(5 + level) * self.size' },
    ],
  },
}
const SIZES = [
  ['Light', 1],
  ['Medium', 1.4],
  ['Heavy', 1.8],
] as const

export function startingDraft(doc: ProjectDocument, list: FamilyList): FamilyDraft {
  return {
    ...structuredClone(STARTS[list]),
    variants: SIZES.map(([name, size]) => ({ name, stats: new Map([['size', size]]) })),
    like: idsOf(doc, list).at(0) ?? '',
    slot: knownNames(doc, 'slots').at(0) ?? '',
  }
}

export const statsOf = ({ formulas }: FamilyDraft): string[] => statsReadBy(formulas.map(({ text }) => text))

/** Until it is typed, a loot roll is the middle drop and any other stat is 1. */
export const statOf = ({ stats }: VariantDraft, stat: string): number =>
  stats.get(stat) ?? (stat === LOOT_STAT ? 0.5 : 1)

export function familyOf(draft: FamilyDraft, list: FamilyList, lastLevel: number): Family {
  const stats = statsOf(draft)
  return {
    ...draft,
    list,
    lastLevel,
    formulas: draft.formulas.map(({ field, text }) => ({
      field,
      text: field === 'damage' ? String(storedDamage(text)) : text,
    })),
    like: draft.like || null,
    variants: draft.variants.map((variant) => ({
      name: variant.name,
      stats: new Map(stats.map((stat) => [stat, statOf(variant, stat)])),
    })),
  }
}

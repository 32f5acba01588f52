import { formatCount } from '../charts/format'
import type { Standing, TierReport } from './results'

type List = 'weapons' | 'armorClasses' | 'enemies'

export interface Sentence {
  readonly text: string
  readonly kind: 'dominant' | 'almostNever' | 'noChoice' | 'balanced' | 'mixing' | 'inDoubt'
  readonly list?: List
  readonly id?: string
}

const enemies = (count: number): string => formatCount(count, 'enemy', 'enemies')

/** A tier's summary in a designer's words. */
export function summarySentences(report: TierReport, nameOf: (list: List, id: string) => string): Sentence[] {
  const { dominant, almostNever, realChoiceEnemies, reason } = report.summary
  if (reason !== null) return [{ text: reason, kind: 'noChoice' }]

  const outOf = `of the ${enemies(realChoiceEnemies)} where the choice matters`
  const about = (
    list: 'weapons' | 'armorClasses',
    { id, amongBest, farBehind, inDoubt }: Standing,
  ): Sentence[] => {
    const name = nameOf(list, id)
    const subject = list === 'weapons' ? name : `A full ${name} set`
    const caveat = inDoubt ? ' Sampling error could change this verdict.' : ''
    if (dominant[list].includes(id)) {
      return [
        {
          text: `${subject} is dominant: among the best against ${amongBest} ${outOf}.${caveat}`,
          kind: 'dominant',
          list,
          id,
        },
      ]
    }
    if (almostNever[list].includes(id)) {
      const record = `among the best against ${amongBest || 'none'} ${outOf}, and far behind against ${farBehind || 'none'}`
      return [
        {
          text: `${subject} is almost never worth using: ${record}.${caveat}`,
          kind: 'almostNever',
          list,
          id,
        },
      ]
    }
    return inDoubt
      ? [
          {
            text: `${subject} is too close to a verdict to call. Lower the target error to settle it.`,
            kind: 'inDoubt',
            list,
            id,
          },
        ]
      : []
  }
  const items = [
    ...report.weapons.flatMap((row) => about('weapons', row)),
    ...report.armorClasses.flatMap((row) => about('armorClasses', row)),
  ]
  const verdicts = (['dominant', 'almostNever', 'inDoubt'] as const).flatMap((kind) =>
    items.filter((item) => item.kind === kind),
  )
  const mixing = report.enemies.filter(({ mixingBeatsSet }) => mixingBeatsSet)
  const against = mixing.length === 1 ? nameOf('enemies', mixing[0].id) : enemies(mixing.length)
  return [
    ...(verdicts.length > 0
      ? verdicts
      : [
          {
            text: 'No weapon or armor class dominates, and each is worth using somewhere.',
            kind: 'balanced' as const,
          },
        ]),
    ...(mixing.length > 0
      ? [{ text: `Mixing armor classes beats every full set against ${against}.`, kind: 'mixing' as const }]
      : []),
  ]
}

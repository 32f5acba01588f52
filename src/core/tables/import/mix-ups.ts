/** Columns that would import with no error, and yet give another fight than the table means. */
import { isEmpty } from '../table'
import { DAMAGE_ENDS, splitTarget } from '../targets'
import { plainName, wordsOf } from './aliases'
import { meaningAnswer } from './meanings'
import type { ProjectNames } from './project-names'
import type { Doubt, Question, TableColumn } from './reading-types'
import { headerRecogniser } from './recognise'
import { columnName, type Source } from './source'

const MULTIPLE = /[([]\s*(?:in )?(?:k|thousands?|millions?|'?000s?|[x×*]\s?1,?0+k?)\s*[)\]]/i
const DAMAGE_BONUS = /^(?:damage|dmg)(?:bonus|mod|modifier)$|^bonus(?:damage|dmg)$/

export function mixUpQuestions(source: Source, columns: readonly TableColumn[]): Question[] {
  const open = columns.filter(
    ({ index, isChosen, isHidden }) =>
      !isChosen && !isHidden && source.rows.some(({ cells }) => !isEmpty(cells[index])),
  )
  return [...halfRange(source, open), ...open.flatMap(inMultiples)]
}

/** `Damage` beside `Max Damage` is the low end in one game, and the whole damage in another. */
function halfRange({ list, targets }: Source, open: readonly TableColumn[]): Question[] {
  const damage = open.find(({ target }) => target === 'damage')
  if (!damage || DAMAGE_ENDS.some((end) => targets.has(end))) return []
  return open.flatMap((column) => {
    const end = headerRecogniser(list)(column.header)?.target ?? ''
    const saysDamage = plainName(column.header).length > 'max'.length
    if (!DAMAGE_ENDS.includes(end) || !saysDamage) return []
    const ends = [
      { column: column.index, as: end },
      { column: damage.index, as: DAMAGE_ENDS[1 - DAMAGE_ENDS.indexOf(end)] },
    ]
    return {
      about: 'meaning',
      column: column.index,
      message: `Columns ${columnName(damage)} and ${columnName(column)} could be the two ends of a range.`,
      answers: [
        { label: 'They are a range', choices: { columns: ends } },
        meaningAnswer(`Only ${columnName(damage)} is the damage`, column.index, null),
      ],
    }
  })
}

function inMultiples(column: TableColumn): Question | [] {
  const { index, header, target } = column
  if (!target || target.startsWith('stats.') || !MULTIPLE.test(header)) return []
  return {
    about: 'meaning',
    column: index,
    message: `Column ${columnName(column)} seems to count in multiples. If so, write its numbers in full or as 1.2K.`,
    answers: [
      meaningAnswer('Take its numbers as they stand', index, target),
      meaningAnswer('Leave the column out', index, null),
    ],
  }
}

/** Custom stats that no rule reads, though their headers sound like part of a hit. */
export function unreadStatNotes({ columns, targets }: Source, names: ProjectNames): Doubt[] {
  return columns.flatMap((column) => {
    const { index, header, target, isChosen } = column
    if (isChosen || !target.startsWith('stats.') || names.useOf(target) || names.isStat(header)) return []
    const stem = (name: string): string | undefined => wordsOf(name).at(0)?.slice(0, 4)
    const like = names.readStats.filter(
      (stat) => !targets.has(stat) && stem(splitTarget(stat)[1] ?? '') === stem(header),
    )
    const advice =
      like.length > 0
        ? `The rules read ${like.join(' and ')}.`
        : DAMAGE_BONUS.test(plainName(header)) && 'It is not added to the damage.'
    return advice
      ? {
          column: index,
          message: `Column ${columnName(column)} is kept as a custom stat, which no rule reads. ${advice}`,
        }
      : []
  })
}

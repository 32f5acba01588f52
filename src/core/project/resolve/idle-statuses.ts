/** Warns of a status that nothing applies, and of a stat that only statuses name. */
import { mentionsOf, type Mention } from '../mentions'
import { MAX_HEALTH } from '../rates'
import { quoted } from '../spelling'
import type { Context } from './context'

export function warnOfIdleStatuses({ log, written }: Context): void {
  if (!written.statuses?.length) return
  const applied = new Set(
    mentionsOf(log.doc, 'statuses', false)
      .filter(
        ({ name, path }) =>
          path.at(-1) === 'apply' &&
          !(path[0] === 'statuses' && written.statuses![path[1] as number]?.id === name),
      )
      .map(({ name }) => name),
  )
  written.statuses.forEach(({ id, spare }, index) => {
    if (id?.trim() && !spare && !applied.has(id))
      log.warn(
        ['statuses', index, 'id'],
        'Nothing applies this status. Have an effect of a skill or a perk apply it, or mark it as spare.',
      )
  })
}

/** A status that changes a stat which no row has and no formula reads has most likely misspelt it. */
export function warnOfIdleStats({ log, written, rules, vocabulary }: Context): void {
  if (!written.statuses?.some(({ stats, boost }) => stats ?? boost)) return
  const mentions = mentionsOf(log.doc, 'stats')
  const isOfStatus = ({ path, form }: Mention): boolean => form === 'key' && path[0] === 'statuses'
  const used = new Set([
    MAX_HEALTH,
    ...(rules.stats ?? []),
    ...mentions.flatMap((each) => (isOfStatus(each) ? [] : each.name)),
  ])
  let text: string | undefined
  // Formulas read a stat after a dot. Any other text that does so only costs a warning.
  const mayBeRead = (name: string): boolean =>
    (text ??= JSON.stringify([log.doc, rules])).includes(`.${name}`)
  const idle = mentions.filter(
    ({ name, path }) => !used.has(name) && (path[2] === 'stats' || path[2] === 'boost') && !mayBeRead(name),
  )
  const known = vocabulary.stats.filter((stat) => !idle.some(({ name }) => name === stat))
  for (const { name, path } of idle)
    log.warn(
      path,
      `No row has the stat ${quoted(name)} and no formula reads it, so this does nothing. ${log.speller.advise(name, known, 'Check its name.')}`,
    )
}

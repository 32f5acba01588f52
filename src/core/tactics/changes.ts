/** How other tactics differ from those that are written, line by line. */
import type { Json, ProjectDocument } from '../project/document'
import { aimWords } from './aims'
import type { Tactics } from './best/plan'
import { tacticSentences } from './sentence'

export interface TacticsChanges {
  /** The new tactics in order, and then the written ones that they drop. */
  readonly lines: readonly { readonly sentence: string; readonly change?: 'new' | 'moved up' | 'dropped' }[]
  /** In words, where it has changed. */
  readonly newAim?: string
  readonly isSame: boolean
}

export function tacticsChanges(written: Tactics, other: Tactics, document: ProjectDocument): TacticsChanges {
  const [before, after] = [written, other].map(({ moves }) => tacticSentences(moves as Json, document))
  const passesAnother = (sentence: string, at: number): boolean =>
    after
      .slice(at + 1)
      .some((later) => before.includes(later) && before.indexOf(later) < before.indexOf(sentence))
  const lines: TacticsChanges['lines'] = [
    ...after.map((sentence, at): TacticsChanges['lines'][number] => {
      if (!before.includes(sentence)) return { sentence, change: 'new' }
      return passesAnother(sentence, at) ? { sentence, change: 'moved up' } : { sentence }
    }),
    ...before
      .filter((sentence) => !after.includes(sentence))
      .map((sentence) => ({ sentence, change: 'dropped' as const })),
  ]
  const [was, now] = [written, other].map(({ aim }) =>
    aim === undefined ? undefined : aimWords(aim as Json),
  )
  const newAim = now === was ? undefined : now
  return { lines, newAim, isSame: newAim === undefined && lines.every(({ change }) => !change) }
}

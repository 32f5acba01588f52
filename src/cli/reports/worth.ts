/** What each hero, skill and supply of ours adds to one battle. */
import type { SolveOptions } from '../../core/combat/options'
import type { BattleRequest } from '../../core/combat/setup/types'
import { weighAssets, type Worth } from '../../core/explain/battle/worth'
import { LEAD_MEASURES } from '../../core/lead-measures'
import { measureInfo } from '../../core/measures'
import type { Project } from '../../core/project/resolved'
import { formatChange } from '../../core/wording/figures'
import { table } from '../output/table'

const KINDS: Readonly<Record<string, string>> = { skills: 'Skill', supplies: 'Supply' }

export function worthOf(project: Project, request: BattleRequest, options: SolveOptions): Promise<Worth[]> {
  return weighAssets(project, request, { options, checkpoint: () => Promise.resolve() })
}

export function worthJson(all: readonly Worth[]): object[] {
  return all.map(({ list, id, worth }) => {
    const each = (part: 'value' | 'standardError'): object =>
      Object.fromEntries(LEAD_MEASURES.map((measure) => [measure, worth[measure][part]]))
    return { list, id, ...each('value'), standardErrors: each('standardError') }
  })
}

export function worthLines(all: readonly Worth[]): string[] {
  return [
    '',
    'What each adds, against the same battles without it',
    ...table(all, [
      { title: 'Kind', cell: ({ list }) => KINDS[list] ?? 'Fighter' },
      { title: 'Name', cell: ({ name }) => name },
      ...LEAD_MEASURES.map((measure) => ({
        title: measureInfo(measure).label,
        align: 'right' as const,
        cell: ({ worth }: Worth) => formatChange(measure, worth[measure]),
      })),
    ]),
  ]
}

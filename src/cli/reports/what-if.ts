import { headlineText } from '../../core/charts/what-if-data'
import { measureInfo } from '../../core/measures'
import type { ProjectDocument } from '../../core/project/document'
import { namesOf } from '../../core/project/rows'
import { goalTitle } from '../../core/tune/goals/sentences'
import { numberName } from '../../core/tune/numbers/catalog'
import { knobsOf } from '../../core/tune/numbers/span'
import { scopeTitle } from '../../core/tune/what-if/scope'
import type { WhatIf, WhatIfPoint } from '../../core/tune/what-if/what-if'
import { formatChange } from '../../core/wording/figures'
import { table, type Column } from '../output/table'

export function pointJson({ values, reading, change, failing = [] }: WhatIfPoint): object {
  return {
    values,
    valid: reading !== null,
    value: reading?.headline ?? null,
    sampled: reading?.isSampled ?? false,
    ...(change && { change: { value: change.value, standardError: change.standardError } }),
    failing,
  }
}

export function whatIfLines({ spans, scope, points, goals }: WhatIf, document: ProjectDocument): string[] {
  const [nameOf, { measure }] = [namesOf(document), scope]
  const figure = (title: string, cell: (point: WhatIfPoint) => string): Column<WhatIfPoint> => ({
    title,
    cell,
    align: 'right',
  })
  const failed = ({ failing }: WhatIfPoint): string =>
    goals.flatMap((goal) => (failing?.includes(goal.id) ? goalTitle(goal, nameOf) : [])).join('; ')
  const changed = ({ change }: WhatIfPoint): string => (change ? formatChange(measure, change) : '')
  return [
    scopeTitle(scope, nameOf),
    '',
    ...table(points, [
      ...knobsOf(document, spans).map((knob, at) =>
        figure(numberName(document, knob.path), ({ values }) => knob.text(values[at])),
      ),
      figure(measureInfo(measure).label, ({ reading }) =>
        reading ? headlineText(measure, reading) : 'Not valid',
      ),
      ...(points.some(changed) ? [figure('Change from now', changed)] : []),
      ...(points.some(failed) ? [{ title: 'Goals that fail', cell: failed }] : []),
    ]),
  ]
}

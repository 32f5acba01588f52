import type { Finding } from '../../../core/tune/findings/finding'
import { BASELINE, WORKING } from '../../../ipc/schemas'
import { useCompare } from '../compare/store'
import { useView } from '../../stores/view'
import { askWhatIf, tuneFor } from '../tune/findings/follow-up'
import { useTuning } from '../tune/search/store'

export interface Step {
  readonly title: string
  readonly text: string
  /** Takes the user to what the text is about. */
  enter(): void
  readonly action?: { readonly label: string; run(): void }
}

export function showFindings(): void {
  const view = useView()
  view.screen = 'heatmap'
  view.panel = 'findings'
}

/** From the worst finding to a fix, a comparison and a chart. The tour itself changes no data. */
export function stepsFor(finding: Finding, exportChart: () => void): Step[] {
  return [
    {
      title: 'Start from the worst finding',
      text: `Findings ranks what is off in this tier. The worst is “${finding.title}”. ${finding.detail}`,
      enter: showFindings,
      action: { label: 'Plot a what-if', run: () => askWhatIf(finding) },
    },
    {
      title: 'Let Tune find a fix',
      text: 'It searches the likeliest numbers for the smallest change that works. When a proposal appears, press Apply. Undo takes it back.',
      enter(): void {
        tuneFor(finding)
        void useTuning().start()
      },
    },
    {
      title: 'See what it did',
      text: 'Compare holds your data against the baseline: each change, each matchup that moved, and the goals before and after.',
      enter: () => useCompare().open(BASELINE, WORKING),
    },
    {
      title: 'Show your players',
      text: 'The difference heatmap makes a picture for your patch notes. Every chart in the app has a button that exports it.',
      enter: () => (useView().screen = 'compare'),
      action: { label: 'Export the chart', run: exportChart },
    },
  ]
}

import { MEASURE_LABELS } from '../../core/charts/format'
import { MEASURES, type Measure } from '../../core/combat/options'
import type { Choice } from './types'

export const MEASURE_CHOICES: readonly Choice<Measure>[] = MEASURES.map((value) => ({
  value,
  label: MEASURE_LABELS[value],
}))

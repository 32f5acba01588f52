import { measureInfo } from '../../core/measures'
import { MEASURES, type Measure } from '../../core/measures'
import type { Choice } from './types'

export const MEASURE_CHOICES: readonly Choice<Measure>[] = MEASURES.map((value) => ({
  value,
  label: measureInfo(value).label,
}))

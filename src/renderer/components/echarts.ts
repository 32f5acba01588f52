/** The shared parts of ECharts, and the canvas that the window draws them on. */
import { use } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'

use([CanvasRenderer])

export { init } from '../../core/charts/echarts'

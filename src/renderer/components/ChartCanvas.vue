<script setup lang="ts">
import { use, type ECElementEvent, type EChartsType } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'
import { onBeforeUnmount, useTemplateRef, watchPostEffect } from 'vue'
import type { Chart } from '../../core/charts/chart'
import { init } from '../../core/charts/echarts'
import { chartTheme } from '../composables/theme'
import { useViewport } from '../composables/viewport'

use([CanvasRenderer])

const { chart } = defineProps<{ chart: Chart }>()
const emit = defineEmits<{
  /** A click on a bar, point or cell. */
  pick: [event: ECElementEvent]
  /** A click anywhere in the plot, in the axes' units. */
  plotClick: [x: number, y: number]
}>()

const box = useTemplateRef<HTMLElement>('box')
const surface = useTemplateRef<HTMLElement>('surface')
const size = useViewport(box)
let drawn: EChartsType | undefined

function create(element: HTMLElement): EChartsType {
  const created = init(element, null, { width: size.width, height: size.height })
  created.on('click', (event) => emit('pick', event))
  created.getZr().on('click', ({ offsetX, offsetY }) => {
    if (!created.containPixel({ gridIndex: 0 }, [offsetX, offsetY])) return
    const [x, y] = created.convertFromPixel({ gridIndex: 0 }, [offsetX, offsetY])
    emit('plotClick', x, y)
  })
  return created
}

watchPostEffect(() => {
  const { width, height } = size
  if (!surface.value || width === 0 || height === 0) return
  drawn ??= create(surface.value)
  if (drawn.getWidth() !== width || drawn.getHeight() !== height) drawn.resize({ width, height })
  drawn.setOption(chart.option({ theme: chartTheme.value, width, height }), { notMerge: true })
})
onBeforeUnmount(() => drawn?.dispose())
</script>

<template>
  <div ref="box" class="box" role="img" :aria-label="chart.title"><div ref="surface" class="surface" /></div>
</template>

<style scoped>
.box {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
}
.surface {
  position: absolute;
  inset: 0;
}
</style>

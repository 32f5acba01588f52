<script setup lang="ts">
import { MessageSquarePlus, Radar, Undo2 } from '@lucide/vue'
import { computed, nextTick, onBeforeUnmount, ref, useTemplateRef } from 'vue'
import { formatCount } from '../../../core/wording/numbers'
import { changeText, type DataChange } from '../../../core/compare/diff'
import type { ResolvedChange } from '../../../core/compare/resolved-changes'
import UiButton from '../../components/UiButton.vue'
import { useInquiry } from './inquiry'
import { useCompare } from './store'

const MAX_MOVED = 200

const { change, moved } = defineProps<{
  change: DataChange
  moved: readonly ResolvedChange[]
  revertible: boolean
}>()
const emit = defineEmits<{ revert: [] }>()
const [compare, inquiry] = [useCompare(), useInquiry()]

const what = computed(() => `${change.name} ${change.label}`.trim())
const isOwn = ({ list, id, field }: ResolvedChange): boolean =>
  list === change.list && id === change.id && field === change.field
const own = computed(() => moved.find(isOwn))
const others = computed(() => moved.filter((one) => !isOwn(one)))

const box = useTemplateRef<HTMLTextAreaElement>('box')
/** What is being typed. Null while the stored reason is shown. */
const draft = ref<string | null>(null)
const reason = computed(() => compare.reasonOf(change))

async function startReason(): Promise<void> {
  draft.value ??= reason.value
  await nextTick()
  box.value?.focus()
}

async function keepReason(): Promise<void> {
  const typed = draft.value
  if (typed !== null && typed.trim() !== reason.value) await compare.setReason(change, typed.trim())
  if (draft.value === typed) draft.value = null
}

onBeforeUnmount(keepReason)
</script>

<template>
  <div class="change">
    <div class="row gap-0">
      <span v-if="change.beforeText" class="grow breaks">
        <span class="muted">{{ change.label }}</span> {{ change.beforeText }} →
        <strong>{{ change.afterText }}</strong>
        <span v-if="own" class="muted"> (comes to {{ own.beforeText }} → {{ own.afterText }})</span>
      </span>
      <span
        v-else
        class="grow breaks"
        :class="{ gain: change.kind === 'added', loss: change.kind === 'removed' }"
        >{{ changeText(change) }}</span
      >
      <UiButton small :icon="MessageSquarePlus" :label="`Write a reason for ${what}`" @click="startReason" />
      <UiButton
        small
        :icon="Radar"
        :label="`See what ${what} moved`"
        :disabled="change.cosmetic && change.list !== 'verdicts'"
        @click="inquiry.ask({ kind: 'changes', keys: [change.key] })"
      />
      <UiButton
        small
        :icon="Undo2"
        :label="`Revert ${what} in the working data`"
        :disabled="!revertible"
        @click="emit('revert')"
      />
    </div>
    <details v-if="others.length > 0" class="small">
      <summary class="link">Moved {{ formatCount(others.length, 'value') }} through formulas</summary>
      <p v-for="(value, index) in others.slice(0, MAX_MOVED)" :key="index" class="value breaks">
        {{ value.name }} <span class="muted">{{ value.label }}</span> {{ value.beforeText }} →
        {{ value.afterText }}
      </p>
      <p v-if="others.length > MAX_MOVED" class="muted value">and {{ others.length - MAX_MOVED }} more</p>
    </details>
    <textarea
      v-if="draft !== null || reason"
      ref="box"
      class="input reason"
      rows="1"
      placeholder="Why? This goes into the patch notes."
      :aria-label="`Reason for ${what}`"
      :value="draft ?? reason"
      @input="draft = ($event.target as HTMLTextAreaElement).value"
      @keydown.enter.exact="$event.isComposing || ($event.preventDefault(), keepReason())"
      @keydown.escape="draft = null"
      @blur="keepReason"
    />
  </div>
</template>

<style scoped>
.value {
  padding: 1px 0 1px 14px;
}
summary {
  cursor: pointer;
}
.change .reason {
  display: block;
  width: 100%;
  margin: 2px 0 4px;
  padding: 3px 8px;
  border-color: transparent;
  background: var(--sunken);
  font-size: var(--text-sm);
  resize: none;
  field-sizing: content;
}
</style>

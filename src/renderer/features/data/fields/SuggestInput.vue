<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { kindAt } from '../../../../core/editing/column'
import { NO_SUGGESTIONS, suggestionsAt, type Suggestion } from '../../../../core/editing/suggestions'
import type { Path, Problem } from '../../../../core/problem'
import { useProject } from '../../../stores/project'

/** A text box that completes what fits the field at `path`, and underlines a fault where it lies. */
defineOptions({ inheritAttrs: false })
const { path, except, fault, hint } = defineProps<{
  path: Path
  /** Makes it a picker of one more name for a list or map, which has these already. */
  except?: readonly string[]
  fault?: Pick<Problem, 'severity' | 'message' | 'offset'>
  /** Floats under the box while it has the focus. */
  hint?: string
}>()
const text = defineModel<string>({ required: true })
const emit = defineEmits<{ key: [event: KeyboardEvent]; picked: [] }>()

const MAX_SHOWN = 100
const project = useProject()
const listId = useId()
const box = useTemplateRef('box')
const popup = useTemplateRef('popup')
const suggestions = shallowRef(NO_SUGGESTIONS)
const highlighted = ref(-1)
const matches = computed(() =>
  suggestions.value.matches.filter(({ insert }) => !except?.includes(insert)).slice(0, MAX_SHOWN),
)
const kind = computed(() => (except ? 'text' : kindAt(path)))
const takesOneName = computed(() => ['text', 'tier', 'aim'].includes(kind.value))

const underlined = computed(() => {
  if (fault?.offset === undefined) return null
  const start = Math.min(fault.offset, text.value.length)
  const word = /^[\p{L}\p{N}_.$]+|^./u.exec(text.value.slice(start))?.[0] ?? '\u00a0'
  return [text.value.slice(0, start), word, text.value.slice(start + word.length)]
})

function suggest(asked: boolean): void {
  const { value = '', selectionEnd = 0 } = box.value ?? {}
  suggestions.value = suggestionsAt(project.document, path, kind.value, {
    text: value,
    caret: selectionEnd,
    asked,
  })
  highlighted.value = suggestions.value.eager ? 0 : -1
}

function close(): void {
  suggestions.value = NO_SUGGESTIONS
}

async function pick({ insert }: Suggestion): Promise<void> {
  const head = text.value.slice(0, suggestions.value.start) + insert
  text.value = takesOneName.value ? insert : head + text.value.slice(box.value?.selectionEnd)
  close()
  await nextTick()
  box.value?.setSelectionRange(head.length, head.length)
  if (takesOneName.value) emit('picked')
}

function steerList({ key }: KeyboardEvent): boolean {
  const count = matches.value.length
  if (count === 0) return false
  if (key === 'ArrowDown') highlighted.value = (highlighted.value + 1) % count
  else if (key === 'ArrowUp') highlighted.value = (Math.max(0, highlighted.value) + count - 1) % count
  else if ((key === 'Enter' || key === 'Tab') && highlighted.value >= 0)
    void pick(matches.value[highlighted.value])
  else if (key === 'Escape') close()
  else return false
  return true
}

function press(event: KeyboardEvent): void {
  if (event.isComposing) return
  const asks = (event.key === ' ' && event.ctrlKey) || (event.key === 'ArrowDown' && event.altKey)
  if (asks) suggest(true)
  if (asks || steerList(event)) {
    event.preventDefault()
    event.stopPropagation()
  } else {
    if (/^(Arrow|Enter|Home|End)/.test(event.key)) close()
    emit('key', event)
  }
}

// The top layer keeps the list clear of every pane that would clip it.
watch(popup, (element) => element?.showPopover())
watch(highlighted, (index) =>
  document.getElementById(`${listId}-${index}`)?.scrollIntoView({ block: 'nearest' }),
)

defineExpose({ box, suggest })
</script>

<template>
  <span class="suggest">
    <textarea
      ref="box"
      v-model="text"
      v-bind="$attrs"
      class="input"
      rows="1"
      spellcheck="false"
      aria-autocomplete="list"
      :aria-invalid="fault?.severity === 'error'"
      :aria-controls="matches.length ? listId : undefined"
      :aria-activedescendant="matches[highlighted] ? `${listId}-${highlighted}` : undefined"
      @input="suggest(false)"
      @click="takesOneName && !box?.readOnly ? suggest(true) : close()"
      @blur="close"
      @keydown="press"
    />
    <span v-if="underlined" class="mirror" aria-hidden="true"
      >{{ underlined[0] }}<u>{{ underlined[1] }}</u
      >{{ underlined[2] }}</span
    >
    <div v-if="matches.length || hint" ref="popup" class="popup floating" popover="manual" @mousedown.prevent>
      <ul v-if="matches.length" :id="listId" role="listbox" aria-label="Suggestions" tabindex="-1">
        <li
          v-for="(match, index) in matches"
          :id="`${listId}-${index}`"
          :key="index"
          class="menu-item"
          role="option"
          :aria-selected="index === highlighted"
          :data-highlighted="index === highlighted || undefined"
          @mousemove="highlighted = index"
          @click="pick(match)"
        >
          {{ match.label }} <span class="muted small truncate">{{ match.help }}</span>
        </li>
      </ul>
      <p v-else class="small" :class="fault?.severity === 'error' ? 'danger' : 'muted'" role="status">
        {{ hint }}
      </p>
    </div>
  </span>
</template>

<style scoped>
.suggest {
  position: relative;
  display: grid;
  min-width: 0;
  anchor-name: --suggest;
  anchor-scope: --suggest;
}

.suggest > textarea.input,
.mirror {
  width: 100%;
  min-height: 26px;
  padding: 3px 7px;
  line-height: 18px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  resize: none;
  field-sizing: content;
}

.mirror {
  position: absolute;
  inset: 0;
  border: 1px solid transparent;
  color: transparent;
  pointer-events: none;
}

.mirror u {
  text-decoration: underline wavy var(--danger) 1.5px;
  text-decoration-skip-ink: none;
  text-underline-offset: 2px;
}

.popup {
  inset: auto;
  min-width: 160px;
  max-width: 400px;
  margin: 3px 0;
  padding: 4px;
  color: var(--text);
  font-weight: 400;
  position-anchor: --suggest;
  position-area: bottom span-right;
  position-try-fallbacks:
    flip-block,
    flip-inline,
    flip-block flip-inline;
}

ul {
  max-height: 200px;
  overflow-y: auto;
}

li {
  white-space: nowrap;
}

p {
  padding: 2px 6px;
}
</style>

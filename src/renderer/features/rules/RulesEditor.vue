<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { entryNames, setRule } from '../../../core/rules-editing/rule-edits'
import type { Path } from '../../../core/problem'
import type { Change, ProjectDocument } from '../../../core/project/document'
import { fieldAt, fieldsOf } from '../../../core/project/fields'
import { presetOf } from '../../../core/project/presets'
import EffectsEditor from '../data/effects/EffectsEditor.vue'
import FieldForm from '../data/fields/FieldForm.vue'
import { useFormTarget } from '../data/fields/form-target'
import { useProject } from '../../stores/project'
import ConstantControl from './ConstantControl.vue'
import PresetPicker from './PresetPicker.vue'
import RuleEntries from './RuleEntries.vue'
import RuleField from './RuleField.vue'
import RuleSection from './RuleSection.vue'
import { useLab } from './store'

const PARTS: Readonly<Record<string, readonly string[]>> = {
  Shot: ['constants', 'rolls', 'values', 'outcomes', 'damage', 'extras', 'ammoScore'],
  Fighters: ['health', 'slots', 'stats', 'counters', 'effects'],
  Timing: ['initiative', 'tempo', 'maxTurns'],
  Range: ['startDistance', 'maxDistance', 'tooClosePenalty', 'tooFarPenalty'],
}
const NOUNS: Readonly<Record<string, string>> = { rolls: 'roll', values: 'value', extras: 'extra' }
const KEYS = fieldsOf('rules').map(({ key }) => key)

const [lab, project] = [useLab(), useProject()]
const form = useTemplateRef<HTMLElement>('form')
const presetConstants = computed(() => entryNames(presetOf(project.document).rules, 'constants'))
useFormTarget(form)

const changesTo = (doc: ProjectDocument, at: Path, value: number): Change[] =>
  setRule(doc, ['rules', ...at], value)

async function commit(at: Path, value: number): Promise<void> {
  const { draft } = lab
  await lab.edit(`Change ${at[1]}`, (doc) => changesTo(doc, at, value))
  if (lab.draft === draft) lab.draft = null
}

function jumpTo(part: string): void {
  form.value?.querySelector(`[data-part="${part}"]`)?.scrollIntoView()
}
</script>

<template>
  <div class="pane">
    <PresetPicker />
    <div class="jumps row small" role="group" aria-label="Go to">
      <button v-for="(_, part) in PARTS" :key="part" class="link" @click="jumpTo(part)">{{ part }}</button>
    </div>
    <div ref="form" class="scroll">
      <FieldForm class="strays" :path="['rules']" :keys="[]" :elsewhere="KEYS" />
      <section v-for="(keys, part) in PARTS" :key="part" class="part stack" :data-part="part">
        <h2 class="eyebrow" :class="{ 'visually-hidden': part === 'Shot' }">{{ part }}</h2>
        <RuleSection v-for="key in keys" :key :name="key">
          <RuleEntries
            v-if="key === 'constants'"
            v-slot="{ entry: name, at }"
            :list="key"
            noun="constant"
            :fixed="presetConstants"
          >
            <ConstantControl
              :key="`${lab.rules.preset} ${name}`"
              :document="project.document"
              :name
              :label="name"
              :disabled="project.readOnly"
              @drag="lab.draft = changesTo(project.document, at, $event)"
              @commit="commit(at, $event)"
            >
              <RuleField
                :at
                :label="`Constant ${name}`"
                :emptied="presetConstants.includes(name) ? undefined : 0"
              />
            </ConstantControl>
          </RuleEntries>
          <RuleEntries v-else-if="key in NOUNS" v-slot="{ entry: name, at }" :list="key" :noun="NOUNS[key]">
            <RuleField :at :label="`${fieldAt(['rules', key])?.label}: ${name}`" :emptied="0" />
          </RuleEntries>
          <RuleEntries
            v-else-if="key === 'outcomes'"
            v-slot="{ entry: name, at }"
            :list="key"
            noun="outcome"
            tall
          >
            <span class="muted small">Chance</span>
            <RuleField :at="[...at, 'chance']" :label="`Chance of ${name}`" :emptied="0" />
            <span class="muted small">Multiplier</span>
            <RuleField :at="[...at, 'multiplier']" :label="`Multiplier of ${name}`" />
          </RuleEntries>
          <RuleEntries v-else-if="key === 'counters'" v-slot="{ at }" :list="key" noun="counter" tall>
            <FieldForm class="whole" :path="['rules', ...at]" :keys="['start', 'max', 'absorbs']" />
          </RuleEntries>
          <RuleEntries v-else-if="key === 'slots'" :list="key" noun="slot" />
          <RuleEntries v-else-if="key === 'stats'" :list="key" noun="stat" />
          <EffectsEditor v-else-if="key === 'effects'" :path="['rules', key]" />
          <RuleField
            v-else-if="key === 'ammoScore'"
            :at="[key]"
            label="Ammunition score"
            placeholder="Same as damage"
            :emptied="null"
          />
          <RuleField v-else :at="[key]" :label="fieldAt(['rules', key])?.label ?? key" />
        </RuleSection>
      </section>
    </div>
  </div>
</template>

<style scoped>
.jumps {
  flex-wrap: wrap;
  gap: 2px 14px;
  padding: 6px 12px;
  border-bottom: 1px solid var(--border);
}

.scroll,
.part {
  position: relative;
}

.part {
  gap: 18px;
  padding: 12px 12px 20px;
}

.part + .part {
  border-top: 1px solid var(--border);
}

.strays:has(div) {
  padding: 12px;
}
</style>

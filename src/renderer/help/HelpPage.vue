<script setup lang="ts">
import type { VNodeChild } from 'vue'
import type { Page } from './page'
import { renderPage } from './render'

const { page } = defineProps<{ page: Page }>()
const PageBody = (): VNodeChild[] => renderPage(page)
</script>

<template>
  <article class="manual-page"><PageBody /></article>
</template>

<style>
.manual-page {
  max-width: 840px;
  margin: auto;
  padding: 28px 36px 64px;
  font-size: 14.5px;
  line-height: 1.6;
  overflow-wrap: break-word;

  :is(p, ul, ol, pre, table) {
    margin: 12px 0;
  }
  :is(h1, h2, h3, h4) {
    outline: none;
    line-height: 1.25;
  }
  h1 {
    font-size: 26px;
  }
  h2 {
    margin-top: 34px;
    font-size: 19px;
  }
  :is(h3, h4) {
    margin-top: 24px;
    font-size: 15.5px;
  }
  :is(ul, ol) {
    padding-left: 24px;
    list-style: revert;
  }
  li + li {
    margin-top: 4px;
  }
  a {
    color: var(--accent);
  }
  img {
    max-width: 100%;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
  }
  code {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--sunken);
  }
  pre {
    padding: 10px 14px;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.35;

    code {
      padding: 0;
    }
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 13.5px;
  }
  :is(th, td) {
    padding: 6px 14px 6px 0;
    border-bottom: 1px solid var(--border);
    text-align: left;
    vertical-align: top;
  }
  th {
    color: var(--text-muted);
    font-weight: 600;
  }
}
</style>

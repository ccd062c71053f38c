<script setup lang="ts">
import type {A2uiAction} from 'a2ui-surface';
import {A2uiSurface} from 'a2ui-surface/vue';
import {ref} from 'vue';
import form from '../../review/form.json';
import './catalog';

const messages = ref<object[]>([...form]);

function answer({surfaceId, context}: A2uiAction): void {
  const value = `Thank you for ${context.stars} stars: ${context.comment}`;
  messages.value.push({updateDataModel: {surfaceId, path: '/reply', value}});
}
</script>

<template>
  <A2uiSurface :messages="messages" @action="answer($event.detail)" />
</template>

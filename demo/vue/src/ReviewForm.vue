<script setup lang="ts">
import type {A2uiAction} from 'a2ui-surface';
import {ref} from 'vue';
import form from '../../review/form.json';

const messages = ref<object[]>([...form]);

function answer({surfaceId, context}: A2uiAction): void {
  const value = `Thank you for ${context.stars} stars: ${context.comment}`;
  messages.value.push({updateDataModel: {surfaceId, path: '/reply', value}});
}
</script>

<template>
  <a2ui-surface :messages="messages" @a2ui-action="answer($event.detail)" />
</template>

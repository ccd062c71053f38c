<script setup lang="ts">
const {value = 0} = defineProps<{label?: string; value?: number; disabled?: boolean}>();
defineEmits<{rate: [stars: number]}>();
</script>

<template>
  <fieldset :disabled>
    <legend>{{ label }}</legend>
    <button
      v-for="star in 5"
      :key="star"
      type="button"
      :aria-label="`${star} of 5`"
      :aria-pressed="star === value"
      @click="$emit('rate', star)"
    >
      {{ star <= value ? '★' : '☆' }}
    </button>
  </fieldset>
</template>

<style src="../../review/rating.css"></style>

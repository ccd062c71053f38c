<script setup lang="ts">
import {useAccount} from './account';

defineProps<{title: string}>();
const account = useAccount();
</script>

<template>
  <section class="panel">
    <h2>
      {{ title }} <small>Signed in as {{ account.name }}</small>
    </h2>
    <slot />
  </section>
</template>

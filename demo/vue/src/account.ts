import {defineStore} from 'pinia';

export const useAccount = defineStore('account', {state: () => ({name: 'Guest'})});

import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // Words from the console and from players' files go into the page as text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  { ignores: ['ports/web/site/**'], languageOptions: { globals: globals.node } },
  { files: ['ports/web/site/**', 'tests/web/**'], languageOptions: { globals: globals.browser } },
];

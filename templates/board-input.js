// Turns taps, drags and keys into the player's actions.

{% include "board-pointer.js" %}
{% include "board-keys.js" %}

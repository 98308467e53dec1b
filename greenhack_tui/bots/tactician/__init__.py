"""The tactician: `appraisal` prices outcomes, `options` prices offers, `turn` picks among them, and `bot` plays."""

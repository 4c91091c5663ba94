"""A shot in Asteroids is heard on the DAC's pin."""
import emulated

BOARDS = "f407 f429"
RATE_HZ = 22050
AUDIBLE = 500

# The shot is a square wave that falls from 1900 to 900 Hz in 40 ms, then to 260 Hz in 110 ms.
PITCHES = [(0, 20, 1650), (20, 40, 1150), (40, 95, 740), (95, 140, 450)]


def pitch_hz(samples):
    edges = [i for i in range(1, len(samples)) if (samples[i] > 0) != (samples[i - 1] > 0)]
    return (len(edges) - 1) / 2 * RATE_HZ / (edges[-1] - edges[0]) if len(edges) > 1 else 0


def is_shot(samples):
    return all(abs(pitch_hz(samples[RATE_HZ * start_ms // 1000:RATE_HZ * end_ms // 1000]) - hz) <
               0.1 * hz for start_ms, end_ms, hz in PITCHES)


def count_shots(samples):
    """Looks at each sound that follows a silence."""
    loud = [i for i, sample in enumerate(samples) if abs(sample) > AUDIBLE]
    starts = [i for before, i in zip(loud, loud[1:]) if i - before > RATE_HZ // 100]
    return sum(is_shot(samples[start:]) for start in starts)


class Sound(emulated.EmulatorTest):
    def test_the_shot_sounds_once_and_only_when_fired(self):
        # The wait lets the sound of the first wave end.
        start = 'choose "Asteroids"\nchoose "Classic"\nwait 28\n'
        self.play(f"{start}wait 28\n", "--sound", "quiet.wav")
        self.play(f"{start}press a\ntap 160 120\nwait 20\n", "--sound", "shot.wav")
        self.assertEqual(count_shots(self.samples("quiet.wav")), 0)
        self.assertEqual(count_shots(self.samples("shot.wav")), 1)


if __name__ == "__main__":
    emulated.main()

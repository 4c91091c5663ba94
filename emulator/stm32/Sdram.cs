namespace Discade
{
    // An SDRAM chip of 4096 rows. `Shape` is the low ten bits of SDCR2 that suit it.
    public record SdramChip(uint Bytes, uint Shape, double FastestHz);

    // The FMC, with an SDRAM on bank 2. The processor is given the memory only once the whole
    // power-up sequence has been followed; until then any access is a violation.
    public sealed class Sdram : Block
    {
        public Sdram(Board board, uint address, Func<bool> clockOn, Func<double> kernelHz, Wiring wiring, SdramChip chip)
            : base(board, "FMC", address, clockOn)
        {
            (this.kernelHz, this.wiring, this.chip) = (kernelHz, wiring, chip);
            _ = new NotReady(board, this);
            board.Parts["sdram dead"] = _ => dead = true;
        }

        protected override void OnReset()
        {
            this[SDCR1] = this[SDCR2] = 0x2D0;
            this[SDTR1] = this[SDTR2] = 0x0FFFFFFF;
            if(step == Step.Ready && !dead)
            {
                Board.Withdraw(memory);
            }
            step = Step.Clock;
        }

        protected override uint Read(uint offset)
        {
            if(offset == SDSR)
            {
                Board.Time.Polled();
            }
            return offset == SDSR ? 0u.With(BUSY, Now < busyUntil) : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            this[offset] = value;
            if(offset == SDCMR)
            {
                Command(value);
            }
            else if(offset == SDRTR)
            {
                Prefer(step >= Step.Refresh, "the refresh rate was set too early");
                // 4096 rows in 64 ms, less the manual's margin of 20 cycles.
                var slowest = Hz * 15.625e-6 - 20;
                Prefer(value.Field(13, 1) <= slowest && value.Field(13, 1) >= 0.9 * slowest,
                    "the refresh rate is wrong");
            }
            if(step == Step.Refresh && this[SDRTR] != 0)
            {
                BecomeReady();
            }
        }

        private double Hz => kernelHz() / this[SDCR1].Field(11, 10);

        private void Command(uint command)
        {
            Prefer(Now >= busyUntil, "a command while it is busy with the last");
            busyUntil = Now + CommandTime;
            if(step >= Step.Refresh)
            {
                Caution("commands after the set-up are not modelled");
                return;
            }
            Require(command.Field(4, 3) == 1, "a command that is not for bank 2");
            Require(command.Field(2, 0) == (uint)step, $"the SDRAM expects its {step} command now");
            switch(step++)
            {
            case Step.Clock:
                CheckSetUp();
                clockedAt = Now;
                break;
            case Step.Precharge:
                Prefer(Now - clockedAt >= 100 * Units.Us, "the SDRAM had under 100 us of clock to wake up");
                break;
            case Step.AutoRefresh:
                Prefer(command.Field(8, 5) >= 1, "the SDRAM needs at least two auto-refreshes");
                break;
            case Step.Mode:
                var mode = command.Field(21, 9);
                Prefer(mode.Field(3, 0) == 0, "the SDRAM's burst length is not the controller's");
                Require(mode.Field(6, 4) == this[SDCR2].Field(8, 7), "the SDRAM's CAS latency is not the controller's");
                break;
            }
        }

        private void CheckSetUp()
        {
            wiring.Require();
            Board.RequireRange("the SDRAM's clock", Hz, 0, chip.FastestHz);
            Board.PreferRange("the SDRAM's clock", Hz, 56 * Units.MHz, chip.FastestHz);
            Require(((this[SDCR2] ^ chip.Shape) & Shape & ~Latency) == 0,
                "SDCR2 is not writable, with the chip's columns, rows, width and banks");
            Require(this[SDCR2].Field(8, 7) >= 2, "SDCR2's CAS latency is not 2 or 3");
            // Each field of SDTR in turn, and the fewest cycles that it may give at the fastest clock.
            (string Name, uint Register, uint Cycles)[] timings =
            {
                ("TMRD", SDTR2, 2), ("TXSR", SDTR2, 7), ("TRAS", SDTR2, 4), ("TRC", SDTR1, 6),
                ("TWR", SDTR2, 2), ("TRP", SDTR1, 2), ("TRCD", SDTR2, 2),
            };
            for(var i = 0; i < timings.Length; i++)
            {
                var cycles = this[timings[i].Register].Field(4 * i + 3, 4 * i) + 1;
                Require(cycles >= Math.Ceiling(timings[i].Cycles * Hz / chip.FastestHz), $"{timings[i].Name} is too short");
                Prefer(cycles < 16, $"{timings[i].Name} is as reset leaves it, which slows each change of row");
            }
        }

        private void BecomeReady()
        {
            if(!dead)
            {
                memory ??= new Memory("SDRAM", Start, chip.Bytes, Marshal.AllocHGlobal((int)chip.Bytes));
                memory.FillWithNoise(Board.Noise);
                Board.Offer(memory);
            }
            step = Step.Ready;
        }

        // Takes the accesses that reach the bus. A dead chip ignores writes and reads as zero.
        private sealed class NotReady : Region
        {
            public NotReady(Board board, Sdram sdram) : base(board, "SDRAM", Start, sdram.chip.Bytes) => this.sdram = sdram;

            protected override uint Load(uint offset, int size)
            {
                Store(offset, 0, size);
                return 0;
            }

            protected override void Store(uint offset, uint value, int size) => Require(sdram.step == Step.Ready,
                "touched before its set-up is complete, which hangs the processor");

            private readonly Sdram sdram;
        }

        // The first four are SDCMR's command codes.
        private enum Step { Clock = 1, Precharge, AutoRefresh, Mode, Refresh, Ready }

        private const uint SDCR1 = 0x140, SDCR2 = 0x144, SDTR1 = 0x148, SDTR2 = 0x14C, SDCMR = 0x150,
            SDRTR = 0x154, SDSR = 0x158;
        private const int BUSY = 5;
        private const long CommandTime = Units.Us;
        private const uint Start = 0xD0000000, Shape = 0x3FF, Latency = 0x180;

        private readonly Func<double> kernelHz;
        private readonly Wiring wiring;
        private readonly SdramChip chip;
        private Memory memory;
        private Step step;
        private long clockedAt, busyUntil;
        private bool dead;
    }
}

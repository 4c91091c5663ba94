namespace Discade
{
    // Each family has the same registers, at offsets of its own.
    public record ExtiLayout(uint RTSR, uint FTSR, uint SWIER, uint IMR, uint PR);

    // Interrupts from edges on pins, with the SYSCFG registers that choose each line's port.
    public sealed class Exti : Block
    {
        public Exti(Board board, uint address, ExtiLayout at, Block syscfg) : base(board, "EXTI", address) =>
            (this.at, this.syscfg) = (at, syscfg);

        // Puts a part's level on a pin.
        public void Drive(Pin pin, bool? level)
        {
            var (line, before) = (int.Parse(pin.Name.Substring(2)), pin.Level == true);
            pin.External = level;
            var port = syscfg[EXTICR + (uint)line / 4 * 4] >> line % 4 * 4 & 0xF;
            if(pin.Name[1] == 'A' + port && (pin.Level == true) != before && this[before ? at.FTSR : at.RTSR].Bit(line))
            {
                Write(at.SWIER, 1u << line);
            }
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == at.SWIER)
            {
                this[at.PR] |= value & this[at.IMR];
            }
            else
            {
                this[offset] = offset == at.PR ? this[at.PR] & ~value : value;
            }
            foreach(var (irq, lines) in Irqs)
            {
                Board.SetIrq(irq, (this[at.PR] & this[at.IMR] & lines) != 0);
            }
        }

        private const uint EXTICR = 8;

        private static readonly (int, uint)[] Irqs = { (6, 1), (7, 2), (8, 4), (9, 8), (10, 0x10), (23, 0x3E0), (40, 0xFC00) };

        private readonly ExtiLayout at;
        private readonly Block syscfg;
    }
}

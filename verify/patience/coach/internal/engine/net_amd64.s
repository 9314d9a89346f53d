//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The 128 sums of the first layer live in Y0 to Y7.
#define EACH_SUM(do) do(0, Y0); do(1, Y1); do(2, Y2); do(3, Y3); do(4, Y4); do(5, Y5); do(6, Y6); do(7, Y7)
#define ZERO(i, sum) VPXOR sum, sum, sum
#define LOAD(i, sum) VMOVDQU (32*i)(DX), sum
#define STORE(i, sum) VMOVDQU sum, (32*i)(DI)
#define ADD(i, sum) VPMOVSXBW (16*i)(BX)(AX*1), Y8; VPADDW Y8, sum, sum
#define HALVE(i, sum) VPSRAW $1, sum, sum

// NEXT_ROW adds the row of table BX that SI names, and counts CX down.
#define NEXT_ROW MOVWQZX (SI), AX; SHLQ $7, AX; EACH_SUM(ADD); ADDQ $2, SI; DECQ CX

// CLIP packs two registers of sums into bytes from 0 to 127, in order.
#define CLIP(low, high, i, units) VPACKSSWB high, low, units; VPMAXSB Y15, units, units; VPERMQ $0xd8, units, units; VMOVDQU units, (32*i)(DI)

// DOT leaves eight parts of the product of the units, Y0 to Y3, and a row of head BX.
#define PART(at, units, into) VPMADDUBSW (at)(BX), units, into; VPMADDWD Y14, into, into
#define DOT(row, sum) \
	PART(128*row, Y0, sum); PART(128*row+32, Y1, Y8); PART(128*row+64, Y2, Y9); PART(128*row+96, Y3, Y10); \
	VPADDD Y8, sum, sum; VPADDD Y10, Y9, Y9; VPADDD Y9, sum, sum

// func vectorSum(into *sums, table *[Rows]Row, rows []uint16)
TEXT ·vectorSum(SB), NOSPLIT, $0-40
	MOVQ into+0(FP), DI
	MOVQ table+8(FP), BX
	MOVQ rows_base+16(FP), SI
	MOVQ rows_len+24(FP), CX
	EACH_SUM(ZERO)
	TESTQ CX, CX
	JZ   summed

row:
	NEXT_ROW
	JNZ row

summed:
	EACH_SUM(STORE)
	VZEROUPPER
	RET

// func vectorLayers(p *Pass, deck *sums, table *[Rows]Row, rows []uint16, head *Head) int64
TEXT ·vectorLayers(SB), NOSPLIT, $0-64
	MOVQ p+0(FP), DI
	MOVQ deck+8(FP), DX
	MOVQ table+16(FP), BX
	MOVQ rows_base+24(FP), SI
	MOVQ rows_len+32(FP), CX
	EACH_SUM(LOAD)
	TESTQ CX, CX
	JZ   summed

row:
	NEXT_ROW
	JNZ row

summed:
	EACH_SUM(HALVE)
	VPXOR Y15, Y15, Y15
	CLIP(Y0, Y1, 0, Y0)
	CLIP(Y2, Y3, 1, Y1)
	CLIP(Y4, Y5, 2, Y2)
	CLIP(Y6, Y7, 3, Y3)
	VPCMPEQW Y14, Y14, Y14
	VPSRLW   $15, Y14, Y14 // a 1 in each word
	MOVQ     head+48(FP), BX
	MOVQ     BX, DX
	MOVQ     $4, CX
	VPXOR    Y13, Y13, Y13

fourRows:
	DOT(0, Y4)
	DOT(1, Y5)
	DOT(2, Y6)
	DOT(3, Y7)
	VPHADDD      Y5, Y4, Y4
	VPHADDD      Y7, Y6, Y6
	VPHADDD      Y6, Y4, Y4
	VEXTRACTI128 $1, Y4, X5
	VPADDD       X5, X4, X4
	VPMOVSXWD    Head_Biases(DX), X5
	VPADDD       X5, X4, X4
	VPMAXSD      X15, X4, X4
	VMOVDQU      X4, Pass_Inner(DI)
	VPMOVZXDQ    X4, Y4
	VPMOVSXWQ    Head_Outputs(DX), Y5
	VPMULDQ      Y5, Y4, Y4
	VPADDQ       Y4, Y13, Y13
	ADDQ         $8, DX
	ADDQ         $16, DI
	ADDQ         $512, BX
	DECQ         CX
	JNZ          fourRows
	VEXTRACTI128 $1, Y13, X5
	VPADDQ       X5, X13, X13
	VPSRLDQ      $8, X13, X5
	VPADDQ       X5, X13, X13
	VMOVQ        X13, ret+56(FP)
	VZEROUPPER
	RET

#define FMA_OSXSAVE_AVX 0x18001000

// func allowsVectors() bool
TEXT ·allowsVectors(SB), NOSPLIT, $0-1
	MOVB $0, ret+0(FP)
	MOVL $1, AX
	CPUID
	ANDL $FMA_OSXSAVE_AVX, CX
	CMPL CX, $FMA_OSXSAVE_AVX
	JNE  done
	XORL CX, CX
	XGETBV
	ANDL $6, AX // the system saves the X and Y registers
	CMPL AX, $6
	JNE  done
	MOVL $7, AX
	XORL CX, CX
	CPUID
	BTL  $5, BX // AVX2
	SETCS ret+0(FP)

done:
	RET

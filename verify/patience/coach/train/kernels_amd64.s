//go:build !purego

#include "textflag.h"

#define ADD8(at) VMOVUPS (at)(DI), Y1; VFMADD231PS (at)(SI), Y0, Y1; VMOVUPS Y1, (at)(DI)
#define ADD32(at) ADD8(at); ADD8(at+32); ADD8(at+64); ADD8(at+96)

// func vectorAddScaled(to, from *vector, times float32)
TEXT ·vectorAddScaled(SB), NOSPLIT, $0-20
	MOVQ         to+0(FP), DI
	MOVQ         from+8(FP), SI
	VBROADCASTSS times+16(FP), Y0
	ADD32(0)
	ADD32(128)
	ADD32(256)
	ADD32(384)
	VZEROUPPER
	RET

// func vectorAdam(m *moments, gradient *vector, stored *engine.Row, terms *adamTerms)
TEXT ·vectorAdam(SB), NOSPLIT, $0-32
	MOVQ         m+0(FP), DI
	MOVQ         gradient+8(FP), SI
	MOVQ         stored+16(FP), DX
	MOVQ         terms+24(FP), AX
	VBROADCASTSS 0(AX), Y8   // rate
	VBROADCASTSS 4(AX), Y9   // meanRate
	VBROADCASTSS 8(AX), Y10  // squareRate
	VBROADCASTSS 12(AX), Y11 // tinyMean
	VBROADCASTSS 16(AX), Y12 // tinySquare
	VBROADCASTSS 20(AX), Y13 // low
	VBROADCASTSS 24(AX), Y14 // high
	VXORPS       Y7, Y7, Y7
	XORQ         CX, CX

eight:
	VMOVUPS (SI)(CX*4), Y0
	VMOVUPS Y7, (SI)(CX*4)

	// The mean, in Y1.
	VMOVUPS     512(DI)(CX*4), Y1
	VADDPS      Y11, Y0, Y2
	VSUBPS      Y1, Y2, Y2
	VFMADD231PS Y9, Y2, Y1
	VMOVUPS     Y1, 512(DI)(CX*4)

	// The mean square, in Y3.
	VMOVUPS     1024(DI)(CX*4), Y3
	VFMADD213PS Y12, Y0, Y0
	VSUBPS      Y3, Y0, Y0
	VFMADD231PS Y10, Y0, Y3
	VMOVUPS     Y3, 1024(DI)(CX*4)

	// The weight, in Y4.
	VSQRTPS      Y3, Y3
	VDIVPS       Y3, Y1, Y1
	VMOVUPS      (DI)(CX*4), Y4
	VFNMADD231PS Y8, Y1, Y4
	VMAXPS       Y13, Y4, Y4
	VMINPS       Y14, Y4, Y4
	VMOVUPS      Y4, (DI)(CX*4)

	VCVTPS2DQ    Y4, Y4
	VEXTRACTI128 $1, Y4, X5
	VPACKSSDW    X5, X4, X4
	VPACKSSWB    X4, X4, X4
	VMOVQ        X4, (DX)(CX*1)

	ADDQ $8, CX
	CMPQ CX, $128
	JNE  eight
	VZEROUPPER
	RET

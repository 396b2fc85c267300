//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A Row is four vectors, or 1<<7 bytes, and a FloatRow twice that.

// func updateInVectors(sum *Row, rows []Row, gained, lost []uint16)
TEXT ·updateInVectors(SB), NOSPLIT, $0-80
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), SI
	VMOVDQU 0(DI), Y0
	VMOVDQU 32(DI), Y1
	VMOVDQU 64(DI), Y2
	VMOVDQU 96(DI), Y3
	MOVQ gained_base+32(FP), BX
	MOVQ gained_len+40(FP), CX
	TESTQ CX, CX
	JZ between

gain:
	MOVWQZX (BX), AX
	SHLQ $7, AX
	ADDQ SI, AX
	VPADDW 0(AX), Y0, Y0
	VPADDW 32(AX), Y1, Y1
	VPADDW 64(AX), Y2, Y2
	VPADDW 96(AX), Y3, Y3
	ADDQ $2, BX
	DECQ CX
	JNZ gain

between:
	MOVQ lost_base+56(FP), BX
	MOVQ lost_len+64(FP), CX
	TESTQ CX, CX
	JZ done

lose:
	MOVWQZX (BX), AX
	SHLQ $7, AX
	ADDQ SI, AX
	VPSUBW 0(AX), Y0, Y0
	VPSUBW 32(AX), Y1, Y1
	VPSUBW 64(AX), Y2, Y2
	VPSUBW 96(AX), Y3, Y3
	ADDQ $2, BX
	DECQ CX
	JNZ lose

done:
	VMOVDQU Y0, 0(DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET

// WEIGH adds to Y0 the clipped squares of one vector of the sum, times their weights.
#define WEIGH(offset) \
	VPMAXSW  offset(SI), Y1, Y3 \
	VPMINSW  Y2, Y3, Y3         \
	VPMULLW  offset(DI), Y3, Y4 \
	VPMADDWD Y3, Y4, Y4         \
	VPADDD   Y4, Y0, Y0

// func weighInVectors(sum, weights *Row) int32
TEXT ·weighInVectors(SB), NOSPLIT, $0-20
	MOVQ sum+0(FP), SI
	MOVQ weights+8(FP), DI
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	MOVL $const_RowUnit, AX
	VMOVD AX, X2
	VPBROADCASTW X2, Y2
	WEIGH(0)
	WEIGH(32)
	WEIGH(64)
	WEIGH(96)
	VEXTRACTI128 $1, Y0, X1
	VPADDD X1, X0, X0
	VPSHUFD $0x4e, X0, X1
	VPADDD X1, X0, X0
	VPSHUFD $0xb1, X0, X1
	VPADDD X1, X0, X0
	VMOVD X0, AX
	MOVL AX, ret+16(FP)
	VZEROUPPER
	RET

// func gatherInVectors(sum *FloatRow, rows []FloatRow, which []uint16)
TEXT ·gatherInVectors(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), SI
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	VXORPS Y4, Y4, Y4
	VXORPS Y5, Y5, Y5
	VXORPS Y6, Y6, Y6
	VXORPS Y7, Y7, Y7
	MOVQ which_base+32(FP), BX
	MOVQ which_len+40(FP), CX
	TESTQ CX, CX
	JZ done

gather:
	MOVWQZX (BX), AX
	SHLQ $8, AX
	ADDQ SI, AX
	VADDPS 0(AX), Y0, Y0
	VADDPS 32(AX), Y1, Y1
	VADDPS 64(AX), Y2, Y2
	VADDPS 96(AX), Y3, Y3
	VADDPS 128(AX), Y4, Y4
	VADDPS 160(AX), Y5, Y5
	VADDPS 192(AX), Y6, Y6
	VADDPS 224(AX), Y7, Y7
	ADDQ $2, BX
	DECQ CX
	JNZ gather

done:
	VMOVUPS Y0, 0(DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	VMOVUPS Y4, 128(DI)
	VMOVUPS Y5, 160(DI)
	VMOVUPS Y6, 192(DI)
	VMOVUPS Y7, 224(DI)
	VZEROUPPER
	RET

#define SCATTER(offset, step) \
	VADDPS  offset(AX), step, Y8 \
	VMOVUPS Y8, offset(AX)

// func scatterInVectors(step *FloatRow, rows []FloatRow, which []uint16)
TEXT ·scatterInVectors(SB), NOSPLIT, $0-56
	MOVQ step+0(FP), DI
	MOVQ rows_base+8(FP), SI
	VMOVUPS 0(DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS 64(DI), Y2
	VMOVUPS 96(DI), Y3
	VMOVUPS 128(DI), Y4
	VMOVUPS 160(DI), Y5
	VMOVUPS 192(DI), Y6
	VMOVUPS 224(DI), Y7
	MOVQ which_base+32(FP), BX
	MOVQ which_len+40(FP), CX
	TESTQ CX, CX
	JZ done

scatter:
	MOVWQZX (BX), AX
	SHLQ $8, AX
	ADDQ SI, AX
	SCATTER(0, Y0)
	SCATTER(32, Y1)
	SCATTER(64, Y2)
	SCATTER(96, Y3)
	SCATTER(128, Y4)
	SCATTER(160, Y5)
	SCATTER(192, Y6)
	SCATTER(224, Y7)
	ADDQ $2, BX
	DECQ CX
	JNZ scatter

done:
	VZEROUPPER
	RET

"""Functions whose selector says what they do. They name both a slice and the calls in it."""

from functools import cache

from sc_mlscan_bytecode.slicing.opcodes import keccak

_SIGNATURES = {
    "transfer": "transfer(address,uint256) transfer(address,uint256,bytes)",
    "transferFrom": "transferFrom(address,address,uint256)",
    "safeTransferFrom": "safeTransferFrom(address,address,uint256)"
    " safeTransferFrom(address,address,uint256,bytes) safeTransferFrom(address,address,uint256,uint256,bytes)"
    " safeBatchTransferFrom(address,address,uint256[],uint256[],bytes)",
    "approve": "approve(address,uint256) setApprovalForAll(address,bool) increaseAllowance(address,uint256)"
    " decreaseAllowance(address,uint256) increaseApproval(address,uint256) decreaseApproval(address,uint256)"
    " permit(address,address,uint256,uint256,uint8,bytes32,bytes32)",
    "balanceOf": "balanceOf(address) balanceOf(address,uint256)",
    "getter": "totalSupply() allowance(address,address) decimals() WETH() factory() getReserves() token0()"
    " token1() getPair(address,address) getAmountsOut(uint256,address[]) latestRoundData() getAddress()",
    "permission": "owner() ownerOf(uint256) hasRole(bytes32,address) isApprovedForAll(address,address)"
    " canCall(address,address,bytes4) isOwner(address) admin() governance()",
    "mint": "mint(address,uint256) mint(uint256) mint(address) mint() mintToken(address,uint256)"
    " safeMint(address,uint256) safeMint(address)",
    "burn": "burn(uint256) burn(address,uint256) burnFrom(address,uint256)",
    "deposit": "deposit() deposit(uint256) deposit(uint256,uint256) stake(uint256)",
    "withdraw": "withdraw() withdraw(uint256) withdraw(uint256,uint256) claim() refund() getReward()",
    "initialize": "initialize() initialize(address) initialize(address,address) init() init(address)",
    "handover": "transferOwnership(address) setOwner(address) changeOwner(address) setAdmin(address)"
    " renounceOwnership() upgradeTo(address) grantRole(bytes32,address)",
    "hook": "onERC721Received(address,address,uint256,bytes) onERC721Received(address,uint256,bytes)"
    " onERC1155Received(address,address,uint256,uint256,bytes) tokenFallback(address,uint256,bytes)"
    " onERC1155BatchReceived(address,address,uint256[],uint256[],bytes)"
    " onTokenTransfer(address,uint256,bytes) tokensReceived(address,address,address,uint256,bytes,bytes)"
    " receiveApproval(address,uint256,address,bytes)",
    "callback": "uniswapV2Call(address,uint256,uint256,bytes) pancakeCall(address,uint256,uint256,bytes)"
    " uniswapV3SwapCallback(int256,int256,bytes) uniswapV3MintCallback(uint256,uint256,bytes)"
    " uniswapV3FlashCallback(uint256,uint256,bytes) onFlashLoan(address,address,uint256,uint256,bytes)"
    " executeOperation(address[],uint256[],uint256[],address,bytes) __callback(bytes32,string)"
    " executeOperation(address,uint256,uint256,address,bytes) __callback(bytes32,string,bytes)"
    " receiveFlashLoan(address[],uint256[],uint256[],bytes)",
    "swap": "swapExactTokensForTokens(uint256,uint256,address[],address,uint256)"
    " swapExactTokensForETH(uint256,uint256,address[],address,uint256)"
    " swapExactETHForTokens(uint256,address[],address,uint256) swap(uint256,uint256,address,bytes)"
    " swapExactTokensForETHSupportingFeeOnTransferTokens(uint256,uint256,address[],address,uint256)"
    " swapExactTokensForTokensSupportingFeeOnTransferTokens(uint256,uint256,address[],address,uint256)"
    " swapExactETHForTokensSupportingFeeOnTransferTokens(uint256,address[],address,uint256)"
    " addLiquidityETH(address,uint256,uint256,uint256,address,uint256)"
    " addLiquidity(address,address,uint256,uint256,uint256,uint256,address,uint256)",
}
PURPOSES = (*_SIGNATURES, "unlisted")


@cache
def _purposes() -> dict[int, str]:
    return {
        keccak(signature.encode()) >> 224: purpose
        for purpose, signatures in _SIGNATURES.items()
        for signature in signatures.split()
    }


def purpose(selector: int) -> str:
    return _purposes().get(selector, "unlisted")

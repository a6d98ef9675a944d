pragma solidity ^0.8.20;

contract Cheques {
    address public immutable drawer = msg.sender;
    mapping(bytes32 => bool) public cashed;
    bytes32 public lastCheque;
    receive() external payable {}

    function cash(address payee, uint256 sum, uint256 serial, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 h = keccak256(abi.encode(address(this), block.chainid, payee, sum, serial));
        require(!cashed[h] && ecrecover(h, v, r, s) == drawer);
        cashed[h] = true; // fix: reentrancy cash
        (bool ok, ) = payee.call{value: sum}("");
        require(ok);
        cashed[h] = true; // bug: reentrancy cash
        lastCheque = h;
    }

    function payDirect(address payee, uint256 sum, bytes32 h) external {
        require(msg.sender == drawer);
        (bool ok, ) = payee.call{value: sum}("");
        require(ok);
        cashed[h] = true;
    }
}

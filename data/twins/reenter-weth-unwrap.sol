pragma solidity ^0.8.20;

interface IWETH {
    function withdraw(uint256) external;
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract WrappedSavings {
    IWETH public immutable WETH;
    mapping(address => uint256) public saved;

    constructor(IWETH weth) {
        WETH = weth;
    }
    receive() external payable {}

    function save(uint256 wad) external {
        require(WETH.transferFrom(msg.sender, address(this), wad));
        saved[msg.sender] += wad;
    }

    function exitWrapped() external {
        require(WETH.transfer(msg.sender, saved[msg.sender]));
        saved[msg.sender] = 0;
    }

    function exitNative() external {
        uint256 wad = saved[msg.sender];
        WETH.withdraw(wad);
        saved[msg.sender] = 0; // fix: reentrancy exitNative
        (bool ok, ) = msg.sender.call{value: wad}("");
        require(ok);
        saved[msg.sender] = 0; // bug: reentrancy exitNative
    }
}

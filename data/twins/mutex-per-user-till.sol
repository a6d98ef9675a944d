pragma solidity ^0.8.20;

contract Till {
    mapping(address => uint256) public float;
    mapping(address => bool) private _entered;
    modifier single() {
        require(!_entered[msg.sender]);
        _entered[msg.sender] = true; // fix: reentrancy cashUp
        _;
        _entered[msg.sender] = false;
    }
    function payIn() external payable {
        float[msg.sender] += msg.value;
    }
    function lend(address to, uint256 sum) external single {
        float[msg.sender] -= sum;
        float[to] += sum;
    }
    function cashUp() external single {
        uint256 sum = float[msg.sender];
        require(sum != 0);
        _remit(msg.sender, sum);
        float[msg.sender] = 0;
    }
    function _remit(address to, uint256 sum) private {
        (bool success, ) = to.call{value: sum}("");
        require(success, "failed");
    }
}

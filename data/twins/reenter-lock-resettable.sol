pragma solidity ^0.8.20;

contract SessionWallet {
    mapping(address => bool) private inFlight;
    mapping(address => uint256) public funds;
    mapping(address => uint256) public sessionNonce;

    function fund() external payable {
        require(!inFlight[msg.sender]);
        funds[msg.sender] += msg.value;
    }

    function newSession() external {
        require(!inFlight[msg.sender]); // fix: reentrancy drain
        inFlight[msg.sender] = false;
        sessionNonce[msg.sender]++;
    }

    function drain(address payable to) external {
        require(!inFlight[msg.sender]);
        inFlight[msg.sender] = true;
        (bool ok, ) = to.call{value: funds[msg.sender]}("");
        require(ok);
        funds[msg.sender] = 0;
        inFlight[msg.sender] = false;
    }
}
